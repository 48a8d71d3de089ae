# Whose memos these are. A city.yaml in the working directory is laid over this one.
# For another city, see docs/another-city.md.
format: 1
name: Reno
state: Nevada
# The page that lists the memos.
listing_url: https://www.reno.gov/government/city-council/memos-to-the-mayor-and-council
# The page with agendas and minutes. Meeting pages link to it, and nothing fetches it.
agenda_url: https://reno.primegov.com/public/portal
# Where the listing's documents may be downloaded from. A host includes its subdomains.
document_hosts: [reno.gov, revize.com]
time_zone: America/Los_Angeles
# The first month of the fiscal year.
fiscal_year_start: 7
# `add` lays the working directory's registry/ over Reno's names, and `replace` uses it alone.
registry: add
