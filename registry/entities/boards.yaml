# Boards, commissions and committees, the City's own and those that it appoints to or appears before.
format: 1
type: board
entities:
  - id: access-advisory-board
    name: Access Advisory Board
    aliases: [Access Advisory Committee]
  - id: arts-and-culture-advisory-board
    name: Arts and Culture Advisory Board
    aliases: [Arts and Culture Commission]
  - id: building-enterprise-fund-advisory-committee
    name: Building Enterprise Fund Advisory Committee
  - id: civil-service-commission
    name: Civil Service Commission
  - id: financial-advisory-board
    name: Financial Advisory Board
    aliases: [FAB]
  - id: historical-resources-commission
    name: Historical Resources Commission
    aliases: [HRC, Historic Resources Commission]
  - id: human-rights-commission
    name: Human Rights Commission
  - id: other-post-employment-benefits-board
    name: Other Post Employment Benefits Board
    aliases: [OPEB Board, OPEB Trust Board]
  - id: parks-and-recreation-advisory-board
    name: Parks and Recreation Advisory Board
    aliases: [Recreation and Parks Commission]
  - id: redevelopment-agency-advisory-board
    name: Redevelopment Agency Advisory Board
    aliases: [RAAB, Redevelopment Advisory Board]
  - id: charter-committee
    name: Charter Committee
    aliases: [City Charter Committee]
  - id: reno-city-planning-commission
    name: Reno City Planning Commission
    aliases: [Planning Commission, Reno Planning Commission]
  - id: senior-residents-advisory-board
    name: Senior Residents Advisory Board
    aliases: [Senior Citizen Advisory Committee]
  - id: urban-forestry-commission
    name: Urban Forestry Commission
  - id: youth-city-council
    name: Youth City Council
    aliases: [Youth Council]
  - id: neighborhood-advisory-boards
    name: Neighborhood Advisory Boards
    aliases: [NAB]
  - id: ward-1-neighborhood-advisory-board
    name: Ward 1 Neighborhood Advisory Board
    parent: neighborhood-advisory-boards
    aliases: [Ward 1 NAB]
  - id: ward-2-neighborhood-advisory-board
    name: Ward 2 Neighborhood Advisory Board
    parent: neighborhood-advisory-boards
    aliases: [Ward 2 NAB]
  - id: ward-3-neighborhood-advisory-board
    name: Ward 3 Neighborhood Advisory Board
    parent: neighborhood-advisory-boards
    aliases: [Ward 3 NAB]
  - id: ward-4-neighborhood-advisory-board
    name: Ward 4 Neighborhood Advisory Board
    parent: neighborhood-advisory-boards
    aliases: [Ward 4 NAB]
  - id: ward-5-neighborhood-advisory-board
    name: Ward 5 Neighborhood Advisory Board
    parent: neighborhood-advisory-boards
    aliases: [Ward 5 NAB]
  - id: ward-6-neighborhood-advisory-board
    name: Ward 6 Neighborhood Advisory Board
    parent: neighborhood-advisory-boards
    aliases: [Ward 6 NAB]
  - id: regional-planning-commission
    name: Regional Planning Commission
    aliases: [Truckee Meadows Regional Planning Commission]
  - id: reno-tahoe-airport-authority-board-of-trustees
    name: Reno-Tahoe Airport Authority Board of Trustees
    parent: reno-tahoe-airport-authority
    aliases:
      - RTAA Board of Trustees
      - RTAA Board
      - Airport Authority Board
      - Reno-Tahoe Airport Authority Board
      - airport board
  - id: community-homelessness-advisory-board
    name: Community Homelessness Advisory Board
    aliases: [CHAB]
  - id: nevada-attainable-housing-account-council
    name: Nevada Attainable Housing Account Council
    aliases: [NAHA Council]
  - id: northern-nevada-continuum-of-care-leadership-council
    name: Northern Nevada Continuum of Care Leadership Council
    aliases: [Northern Nevada CoC Leadership Council, CoC Leadership Council]
  - id: regional-fire-study-board
    name: Regional Fire Study Board
