# The categories of a memo outside the catalog. A cue matches any form of its words, and counts most in the
# title. A `weak` cue counts for less: it is a word that memos of other categories use too.
format: 1
categories:
  Arts & Culture:
    description: Historic buildings, arts venues and the City's cultural programs.
    cues: [arts, public art, artist, cultural, theater, theatre, museum, mural, sculpture, gallery, historic
        preservation, historical resources, landmark, concert, festival]
    weak: [historic, special events, heritage]
  Community Engagement:
    description: Grants and events that bring residents into work on their neighborhoods.
    cues: [volunteer, community cleanup, civic engagement, neighborhood project, community survey,
      beautification, food drive, mini-grant, block party, language access, resident-led, constituents institute]
    weak: [neighborhood, engagement, block, town hall, celebration]
  Development & Planning:
    description: Land use cases, the master plan, review procedures and long-range studies.
    cues: [master plan, land use, planning commission, zone change, zoning code, annexation, conditional use,
      tentative map, site plan, development project, plan development, planned unit development, text
        amendment, building code, subdivision, entitlement, regional plan, redevelopment, service plan]
    weak: [zoning, development, appeal, applicant, planning]
  Economic Update:
    description: Monthly figures on jobs, tourism, housing and consumers in the region.
    cues: [economic update, economic forum, economic indicators, economic conditions, economic outlook, labor
        market, unemployment, inflation, taxable sales]
    weak: [economic, economy]
  Financial Planning:
    description: Studies of fees and costs that inform coming budgets.
    cues: [fee schedule, fee study, connection fee, utility fee, impact fee, budget workshop, budget process,
      budget outlook, proposed budget, cost recovery, rate study, forecast, deficit, bond]
    weak: [fee, budget, analysis]
  Financial Report:
    description: Quarterly and annual reports on the City's revenue, spending and investments.
    cues: [financial report, investment report, financial statements, consolidated tax, portfolio,
      expenditures, unaudited]
    weak: [revenues, audit, financial, tax]
  Governance:
    description: Boards and appointments, ordinances, staffing and Council procedure.
    cues: [appointment, boards and commissions, ordinance, municipal code, code revision, charter, agenda item,
      legislature, legislative, bill draft, collective bargaining, performance evaluation, recruitment,
      vacant positions, reclassification, election, show cause, internal audit, out of office]
    weak: [vacancy, position, council meeting, item, correction, code, license, process, staffing, agenda]
  Grant Funding:
    description: Money awarded to the City by other governments.
    cues: [appropriations, grant award, grant application, funding request, federal funding, earmark,
      congress, notice of award]
    weak: [grant, award, funding, federal]
  Homelessness & Outreach:
    description: Outreach, enforcement, cleanups and housing for people who are homeless.
    cues: [homeless, unsheltered, unhoused, encampment, supportive housing, point-in-time count, rehousing,
      warming center, declined services, vulnerable populations]
    weak: [outreach, shelter]
  Housing:
    description: Rental assistance, affordable housing and conditions in apartment communities.
    cues: [affordable housing, housing assistance, rental assistance, deposit assistance, tenant, landlord,
      apartment, eviction, housing units, property management, dwelling unit]
    weak: [housing, rental, rent, households]
  Infrastructure:
    description: Roads, bridges, fencing, parking and other physical works.
    cues: [bridge, pavement, paving, sidewalk, fencing, transportation, traffic signal, traffic safety, sewer
        main, water reclamation, purified water, stormwater, wastewater, capital improvement, remodel, bike,
      resurfacing, streetlight, intersection, pump station, culvert, footbridge, interceptor]
    weak: [construction, road, street, traffic, sewer, parking, facility, replacement]
  Operations:
    description: Trash collection, litter and the contracts behind day-to-day services.
    cues: [waste, garbage, recycling, litter, franchise agreement, snow removal, street sweeping, fleet,
      janitorial]
    weak: [trash, debris, maintenance, billing, operations, franchise]
  Program Update:
    description: Progress reports on continuing City programs and pilots.
    cues: [program update, pilot program, internship, quarterly update]
    weak: [program, pilot, seniors, youth, participants, recreation, aquatics, lessons, classes]
  Public Safety:
    description: Policing, fire risk, evacuation planning and hazards in public places.
    cues: [police, wildfire, fire risk, fire station, firefighter, evacuation, emergency management, vandalism,
      crime, theft, hazard, defensible space, shooting, tree removal, paramedic, ambulance]
    weak: [fire, safety, emergency, flood, graffiti, incident]
  Real Estate:
    description: Land that the City may buy, sell or otherwise acquire.
    cues: [acquisition, parcel, surplus property, appraisal, sale agreement, land sale, right of first refusal,
      easement, real property, lease]
    weak: [purchase, sale, acre]
  Service Delivery:
    description: Residents' service requests and contacts with the City's customer service center.
    cues: [service requests, customer service, call center, constituent interactions]
  Technology:
    description: The software systems that run City finances, payroll and emergency dispatch.
    cues: [software, cybersecurity, information technology, computer, go-live, website, data migration,
      artificial intelligence, broadband, digital]
    weak: [system, technology, platform, online]
  Weekly Report:
    description: Weekly logs of public records requests, media requests and code enforcement requests.
    cues: [weekly reports, media requests, records requests]
