# From the root of a checkout: docker build -f deploy/Dockerfile -t reno-memos .
FROM python:3.11-slim
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr && rm -rf /var/lib/apt/lists/*
COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src && useradd --home-dir /srv/reno --create-home reno
USER reno
WORKDIR /srv/reno
VOLUME /srv/reno
EXPOSE 8001
CMD ["reno-memos", "serve", "--public", "--host", "0.0.0.0"]
