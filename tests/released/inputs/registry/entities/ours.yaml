format: 1
type: project
entities:
  - id: heron-park-footbridge
    name: Heron Park Footbridge
    parent: public-works
    aliases: [Heron Span]
same_as:
  - {name: Pothole Crew, entity: public-works}
