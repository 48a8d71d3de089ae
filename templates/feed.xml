<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>urn:{{ site.city.namespace }}:feed:{{ key or "all" }}</id>
  <title>{{ site.city.site_name }}: {{ feed.subject or "new memos and findings" }}</title>
  <updated>{{ site.noon(feed.entries[0].date if feed.entries else site.coverage.last) }}</updated>
  <author><name>{{ site.city.site_name }}</name></author>
  <link rel="self" href="{{ links.absolute(request, links.changed(request)) }}"/>
  <link href="{{ links.absolute(request, links.page('/')) }}"/>
  {% for entry in feed.entries %}
  <entry>
    <id>urn:{{ site.city.namespace }}:{{ entry.key }}</id>
    <updated>{{ site.noon(entry.date) }}</updated>
    {% if entry.memo %}
    <title>{{ entry.memo.global_id }} {{ entry.memo.title }}</title>
    <category term="memo"/>
    <link href="{{ links.absolute(request, links.memo(entry.memo.global_id)) }}"/>
      {% if entry.memo.source_url|web_address %}
    <link rel="related" href="{{ entry.memo.source_url|web_address }}"/>
    <link rel="related" title="Internet Archive" href="{{ entry.memo.source_url|archive_address(entry.memo.date_published) }}"/>
      {% endif %}
      {% if site.city.listing_url %}
    <link rel="via" title="City's listing" href="{{ site.city.listing_url|web_address }}"/>
      {% endif %}
      {% if entry.memo.tldr %}
    <summary>{{ entry.memo.tldr }} ({{ entry.memo.summary_origin|plain("summary_origin") }}.)</summary>
      {% endif %}
    {% else %}
    <title>{{ site.kind_of_finding(entry.finding.kind, entry.finding.date) }}{% if entry.finding.subject %}: {{ entry.finding.subject }}{% endif %}</title>
    <category term="finding"/>
    <link href="{{ links.absolute(request, links.finding(entry.finding.id)) }}"/>
    <summary>{{ entry.finding.text }} ({{ entry.finding.basis|plain("basis") }}.) From {% for id in entry.finding.memo_ids[:12] %}{{ id }} {{ site.title(id) }}{{ "." if loop.last else "; " }}{% endfor %}</summary>
    {% endif %}
  </entry>
  {% endfor %}
</feed>
