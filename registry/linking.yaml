# What relation extraction needs to know about the registry's names.
format: 1

# Laws, funding sources, kinds of housing and large places. Many unrelated memos name these, so they
# join no two memos and no dollar amount is filed under them.
background:
  - american-rescue-plan-act
  - assembly-bill-540
  - assembly-bill-96
  - building-enterprise-fund
  - business-improvement-district
  - cares-act
  - community-development-block-grant
  - community-project-funding
  - consolidated-tax
  - general-fund
  - hud-vash
  - interlocal-cooperative-agreements
  - international-property-maintenance-code
  - land-and-water-conservation-fund
  - nevada-administrative-code
  - nevada-revised-statutes
  - permanent-supportive-housing
  - reno-city-hall
  - reno-municipal-code
  - reno-strategic-plan
  - sewer-enterprise-fund
  - street-fund
  - supplemental-city-county-relief-tax
  - truckee-river

# City units that are also named programs. Two memos about one of these are about the same project;
# a shared department otherwise is no relation.
programs:
  - clean-and-safe

# Acronyms that are also everyday words. A question must write these in capitals.
everyday_acronyms: [AIMS, BID, CARES, DEEDS, FAB, HAND, MET, RAH, RISE]

# What may join memos on different subjects in a connection. The rest of `background` joins none.
funding:
  - american-rescue-plan-act
  - assistance-to-firefighters-grant
  - building-enterprise-fund
  - cares-act
  - community-development-block-grant
  - community-project-funding
  - consolidated-tax
  - land-and-water-conservation-fund
  - nevada-attainable-housing-account
  - sewer-enterprise-fund
  - street-fund
  - transportation-alternatives-set-aside-program
laws:
  - assembly-bill-540
  - assembly-bill-96
  - international-property-maintenance-code
  - truckee-meadows-public-lands-management-act
vendors:
  - aims
  - allied-universal-security
  - asset-living
  - ips-group
  - j-u-b-engineers
  - nv-energy
  - pfm-asset-management
  - pros-consulting
  - qual-econ
  - simons-hall-johnston
  - soil-tech
  - tyler-technologies
  - waste-management
