# Programs, plans, funding sources and systems. `parent` is the body that runs one.
format: 1
type: project
entities:
  - id: parking-program
    name: Parking Program
    parent: city-managers-office
  - id: rental-and-deposit-assistance-program
    name: Rental and Deposit Assistance Program
    parent: housing-and-neighborhood-development
    aliases: [rental and deposit assistance, rental assistance, deposit assistance, rent assistance]
  - id: love-your-block
    name: Love Your Block
    parent: housing-and-neighborhood-development
    aliases: [LYB, Love Your Block grant]
  - id: community-grant
    name: CommUNITY Grant
    parent: love-your-block
  - id: rapid-rehousing-program
    name: Rapid Rehousing Program
    parent: housing-and-neighborhood-development
    aliases: [rapid rehousing]
  - id: affordable-housing-fee-waiver-program
    name: Affordable Housing Fee Waiver Program
    parent: housing-and-neighborhood-development
    aliases:
      - affordable housing fee waivers
      - Affordable Housing Sewer Connection Fee Subsidy Program
  - id: nevada-attainable-housing-account
    name: Nevada Attainable Housing Account
    parent: nevada-housing-division
    aliases: [NAHA, Attainable Housing Account]
  - id: assembly-bill-540
    name: Assembly Bill 540
    aliases: [AB 540, Nevada Housing Access and Attainability Act]
  - id: assembly-bill-96
    name: Assembly Bill 96
    aliases: [AB 96]
  - id: permanent-supportive-housing
    name: Permanent Supportive Housing
    aliases: [PSH]
  - id: motel-assistance-program
    name: Motel Assistance Program
    parent: reno-housing-authority
    aliases: [motel assistance]
  - id: homeless-prevention-program
    name: Homeless Prevention Program
    parent: reno-housing-authority
    aliases: [HPP, Homelessness Prevention Program]
  - id: hud-vash
    name: HUD-VASH
  - id: reno-seniors-engaged
    name: Reno Seniors EngAGED
    parent: community-engagement-and-services
    aliases: [Reno Seniors EngAGED Program, Seniors EngAGED]
  - id: senior-tech-connect
    name: Senior Tech Connect
    parent: reno-seniors-engaged
  - id: city-walks
    name: City Walks
    parent: clean-and-safe
    aliases: [City Walks Program, city walk]
  - id: mobile-camera-trailer-pilot-program
    name: Mobile Camera Trailer Pilot Program
    parent: clean-and-safe
    aliases: [Camera Mobile Trailers, mobile trailers, camera trailers]
  - id: washoe-county-school-district-internship-program
    name: Washoe County School District Internship Program
    parent: community-engagement-and-services
    aliases:
      - Washoe County School District Intern Program
      - WCSD Internship Program
      - high school internship program
      - internship program
  - id: career-technical-education
    name: Career Technical Education
    parent: washoe-county-school-district
    aliases: [CTE]
  - id: reno-constituents-institute
    name: Reno Constituents Institute
    aliases: [RCI]
  - id: reno-community-connect
    name: Reno CommUNITY Connect
  - id: community-cleanups
    name: Community Cleanups
  - id: language-access-plan
    name: Language Access Plan
  - id: point-in-time-count
    name: Point-in-Time Count
    aliases: [PIT Count]
  - id: karma-box-project-work-crew
    name: Karma Box Project Work Crew
    parent: karma-box-project
  - id: deeds
    name: DEEDS
    parent: reno-police-department
    aliases: [Directed Engagement and Enforcement Deployment Strategies, DEEDS zone]
  - id: loitering-program
    name: Loitering Program
    parent: reno-police-department
  - id: fusus
    name: Fusus
    parent: reno-police-department
  - id: beat-based-town-halls
    name: Beat-Based Town Halls
    parent: reno-police-department
    aliases: [police town halls]
  - id: real-time-information-center
    name: Real Time Information Center
    parent: reno-police-department
    aliases: [RTIC]
  - id: hexagon-cad-rms-modernization-project
    name: Hexagon CAD/RMS Modernization Project
    parent: public-safety-dispatch
    aliases:
      - Hexagon
      - Hexagon CAD/RMS
      - CAD/RMS
      - Regional Hexagon Computer-Aided Dispatch/Records Management System Modernization Project
      - Computer-Aided Dispatch/Records Management System
      - Hexagon CAD/RMS Implementation
  - id: enterprise-resource-planning-software
    name: Enterprise Resource Planning Software
    aliases:
      - ERP
      - Enterprise Resource Planning
      - New World ERP
      - New World Enterprise Resource Planning
      - Tyler Technologies' New World Enterprise Resource Planning
  - id: servicenow
    name: ServiceNow
  - id: reno-checkbook
    name: Reno Checkbook
    parent: finance
  - id: modernize-your-nevada-tax
    name: Modernize Your Nevada Tax
    parent: nevada-department-of-taxation
    aliases: [MYNT]
  - id: park-partners-pilot-program
    name: Park Partners Pilot Program
    parent: parks-and-recreation
    aliases: [Park Partners]
  - id: parks-service-plan
    name: Parks Service Plan
    parent: parks-and-recreation
    aliases: [Parks District Service Plan, Service Plan, park district]
  - id: parks-recreation-and-open-space-master-plan
    name: "Parks, Recreation and Open Space Master Plan"
    parent: parks-and-recreation
    aliases: [PROS Master Plan]
  - id: rolling-recreation-center
    name: Rolling Recreation Center
    parent: parks-and-recreation
  - id: sierra-kids
    name: Sierra Kids
    parent: parks-and-recreation
  - id: landscape-maintenance-districts
    name: Landscape Maintenance Districts
    parent: parks-and-recreation
    aliases: [LMD]
  - id: defensible-space-pilot-program
    name: Defensible Space Pilot Program
    parent: reno-fire-department
  - id: community-wildfire-protection-plan
    name: Community Wildfire Protection Plan
    aliases: [CWPP]
  - id: hazard-mitigation-plan
    name: Hazard Mitigation Plan
  - id: washoe-county-emergency-management-evacuation-study
    name: Washoe County Emergency Management Evacuation Study
    parent: washoe-county-emergency-management
    aliases:
      - Swift Exit
      - "Swift Exit: Evacuation Study"
      - regional evacuation study
      - evacuation study
  - id: reimagine-reno-master-plan
    name: ReImagine Reno Master Plan
    aliases: [ReImagine Reno, Reno Master Plan]
  - id: truckee-meadows-regional-plan
    name: Truckee Meadows Regional Plan
    parent: truckee-meadows-regional-planning-agency
    aliases: [Regional Plan]
  - id: truckee-meadows-trails-plan
    name: Truckee Meadows Trails Plan
  - id: reno-strategic-plan
    name: Reno Strategic Plan
  - id: public-art-master-plan
    name: Public Art Master Plan
  - id: sustainability-and-climate-action-plan
    name: Sustainability and Climate Action Plan
    aliases: [SCAP]
  - id: capital-improvement-plan
    name: Capital Improvement Plan
    aliases: [CIP]
  - id: vision-zero-truckee-meadows
    name: Vision Zero Truckee Meadows
    aliases: [Vision Zero]
  - id: regional-transportation-plan
    name: Regional Transportation Plan
    parent: regional-transportation-commission
    aliases: [RTP]
  - id: regional-transportation-improvement-plan
    name: Regional Transportation Improvement Plan
    parent: regional-transportation-commission
    aliases: [RTIP]
  - id: interlocal-cooperative-agreements
    name: Interlocal Cooperative Agreements
    parent: regional-transportation-commission
    aliases: [ICA]
  - id: transportation-alternatives-set-aside-program
    name: Transportation Alternatives Set-Aside Program
    aliases: [TA Set-Aside Program]
  - id: business-improvement-district
    name: Business Improvement District
    aliases: [BID]
  - id: restore-facade-and-tenant-improvement-program
    name: ReStore Facade and Tenant Improvement Program
    aliases: [ReStore Reno]
  - id: median-maintenance-program
    name: Median Maintenance Program
  - id: bird-e-scooters
    name: Bird E-Scooters
  - id: sewer-connection-fee-sufficiency-analysis
    name: Sewer Connection Fee Sufficiency Analysis
    parent: regional-infrastructure
  - id: regional-fee-schedule-comparison
    name: Regional Fee Schedule Comparison
    parent: finance
    aliases: [Regional Fee Comparison]
  - id: popular-annual-financial-report
    name: Popular Annual Financial Report
    parent: finance
    aliases: [PAFR]
  - id: annual-comprehensive-financial-report
    name: Annual Comprehensive Financial Report
    parent: finance
    aliases: [ACFR]
  - id: reno-municipal-code
    name: Reno Municipal Code
    aliases: [RMC]
  - id: nevada-revised-statutes
    name: Nevada Revised Statutes
    aliases: [NRS]
  - id: nevada-administrative-code
    name: Nevada Administrative Code
    aliases: [NAC]
  - id: international-property-maintenance-code
    name: International Property Maintenance Code
    aliases: [IPMC]
  - id: truckee-meadows-public-lands-management-act
    name: Truckee Meadows Public Lands Management Act
  - id: american-rescue-plan-act
    name: American Rescue Plan Act
    aliases:
      - ARPA
      - American Rescue Plan
      - SLFRF
      - State and Local Fiscal Recovery Funds
      - Coronavirus State and Local Fiscal Recovery Funds
  - id: cares-act
    name: CARES Act
  - id: community-project-funding
    name: Community Project Funding
    aliases: [CPF]
  - id: community-development-block-grant
    name: Community Development Block Grant
    aliases: [CDBG]
  - id: assistance-to-firefighters-grant
    name: Assistance to Firefighters Grant
    aliases: [AFG]
  - id: land-and-water-conservation-fund
    name: Land and Water Conservation Fund
    aliases: [LWCF]
  - id: consolidated-tax
    name: Consolidated Tax
    aliases: [C-Tax]
  - id: supplemental-city-county-relief-tax
    name: Supplemental City-County Relief Tax
    aliases: [SCCRT]
  - id: general-fund
    name: General Fund
  - id: street-fund
    name: Street Fund
  - id: sewer-enterprise-fund
    name: Sewer Enterprise Fund
    aliases: [Sewer Fund, Sanitary Sewer Fund]
  - id: building-enterprise-fund
    name: Building Enterprise Fund
    aliases: [Building Fund]
