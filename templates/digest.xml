<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>urn:{{ site.city.namespace }}:digest</id>
  <title>{{ site.city.site_name }}: weekly digest</title>
  <updated>{{ site.noon(site.coverage.last) }}</updated>
  <author><name>{{ site.city.site_name }}</name></author>
  <link rel="self" href="{{ links.absolute(request, links.page('/digest.atom')) }}"/>
  <link href="{{ links.absolute(request, links.page('/digest')) }}"/>
  {% for week in weeks %}
  <entry>
    <id>urn:{{ site.city.namespace }}:digest:{{ week.period.first }}</id>
    <updated>{{ site.noon(week.memos|map(attribute="date_published")|list|max) }}</updated>
    <title>{{ week.period.label }}: {{ week.stories[0].memo.title if week.stories else "routine logs only" }}</title>
    <link href="{{ links.absolute(request, links.page('/digest', since=week.period.first, until=week.period.last)) }}"/>
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
    {% for story in week.stories %}
      <h3><a href="{{ links.absolute(request, links.memo(story.memo.global_id)) }}">{{ story.memo.global_id }} {{ story.memo.title }}</a></h3>
      {% if story.memo.tldr %}
      <p>{{ story.memo.tldr }} ({{ story.memo.summary_origin|plain("summary_origin") }}.)</p>
      {% endif %}
    {% endfor %}
    {% for finding in week.connections %}
      <p><a href="{{ links.absolute(request, links.finding(finding.id)) }}">Connection</a>: {{ finding.text }} ({{ finding.basis|plain("basis") }}.) From {{ finding.memo_ids|listed }}.</p>
    {% endfor %}
    {% if week.routine %}
      <p>Routine logs{{ " and replaced memos" if week.routine|selectattr("replaced_by")|list }}: {{ week.routine|map(attribute="global_id")|list|listed }}.</p>
    {% endif %}
    </div></content>
  </entry>
  {% endfor %}
</feed>
