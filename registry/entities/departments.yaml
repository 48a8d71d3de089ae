# The City's departments, offices and units. A unit names its department as `parent`.
format: 1
type: department
entities:
  - id: city-council
    name: City Council
    aliases:
      - Reno City Council
      - Council
      - Council members
      - City Council members
      - Mayor and Council
      - Mayor and City Council
  - id: city-managers-office
    name: City Manager's Office
    aliases: [CMO, the Manager, City Manager, Manager's Office]
  - id: city-attorneys-office
    name: City Attorney's Office
    aliases: [City Attorney]
    shared_aliases: [CAO]
  - id: city-clerks-office
    name: City Clerk's Office
    aliases: [City Clerk, Clerk's Office, the Clerk]
  - id: public-works
    name: Public Works
    aliases: [PW]
  - id: finance
    name: Finance
  - id: parks-and-recreation
    name: Parks and Recreation
    aliases: [Parks, Parks and Rec]
  - id: community-engagement-and-services
    name: Community Engagement and Services
    aliases: [Community Engagement, Community Engagement Services]
  - id: housing-and-neighborhood-development
    name: Housing and Neighborhood Development
    aliases: [HAND, Housing Department]
  - id: reno-police-department
    name: Reno Police Department
    aliases: [Police, RPD, Reno PD, Reno Police]
  - id: reno-fire-department
    name: Reno Fire Department
    aliases: [Fire, RFD, Reno FD, Reno Fire]
  - id: licensing-and-code-enforcement
    name: Licensing and Code Enforcement
  - id: development-services
    name: Development Services
  - id: utility-services
    name: Utility Services
  - id: maintenance-and-operations
    name: Maintenance and Operations
    aliases: ["M&O"]
  - id: human-resources
    name: Human Resources
    aliases: [HR]
  - id: information-technology
    name: Information Technology
    aliases: [IT, DoIT, Innovation and Technology]
  - id: office-of-policy-and-strategy
    name: Office of Policy and Strategy
    aliases: [Policy and Strategy]
  - id: communications
    name: Communications
    aliases: [Strategic Communications]
  - id: public-safety-dispatch
    name: Public Safety Dispatch
    aliases: [Dispatch, Reno Dispatch]
  - id: regional-infrastructure
    name: Regional Infrastructure
  - id: redevelopment-agency
    name: Redevelopment Agency
    aliases: [Reno Redevelopment Agency, RDA]
  - id: reno-municipal-court
    name: Reno Municipal Court
    aliases: [Muni Court]
  - id: civil-service
    name: Civil Service
  - id: internal-audit
    name: Internal Audit
  - id: code-enforcement
    name: Code Enforcement
    parent: licensing-and-code-enforcement
    aliases: [Code Compliance]
  - id: business-licensing
    name: Business Licensing
    parent: licensing-and-code-enforcement
  - id: clean-and-safe
    name: Clean and Safe
    parent: community-engagement-and-services
    aliases: [Clean and Safe Team, Clean and Safe Outreach]
  - id: reno-direct
    name: Reno Direct
    parent: community-engagement-and-services
  - id: community-action-and-outreach
    name: Community Action and Outreach
    parent: reno-police-department
    shared_aliases: [CAO]
  - id: mobile-engagement-team
    name: Mobile Engagement Team
    parent: reno-police-department
    aliases: [MET]
  - id: parking-enforcement
    name: Parking Enforcement
    parent: reno-police-department
  - id: graffiti-abatement-team
    name: Graffiti Abatement Team
    parent: reno-police-department
  - id: fire-prevention
    name: Fire Prevention
    parent: reno-fire-department
  - id: park-and-river-rangers
    name: Park and River Rangers
    parent: parks-and-recreation
    aliases: [Park Rangers, River Rangers]
  - id: parks-maintenance
    name: Parks Maintenance
    parent: parks-and-recreation
  - id: urban-forestry
    name: Urban Forestry
    parent: parks-and-recreation
  - id: planning-division
    name: Planning Division
    parent: development-services
  - id: arts-and-culture
    name: Arts and Culture
    parent: public-works
  - id: city-security
    name: City Security
    parent: city-managers-office
    aliases: [Security Department, Security Services]
