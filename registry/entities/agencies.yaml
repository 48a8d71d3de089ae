# Bodies outside the City: governments, nonprofits, unions and vendors.
format: 1
type: agency
entities:
  - id: washoe-county
    name: Washoe County
  - id: city-of-sparks
    name: City of Sparks
    aliases: [Sparks]
  - id: carson-city
    name: Carson City
  - id: clark-county
    name: Clark County
  - id: state-of-nevada
    name: State of Nevada
  - id: nevada-legislature
    name: Nevada Legislature
    aliases: [State Legislature, Nevada State Legislature]
  - id: us-congress
    name: U.S. Congress
    aliases: [Congress]
  - id: regional-transportation-commission
    name: Regional Transportation Commission
    aliases: [RTC, RTC Washoe, Washoe RTC, Regional Transportation Commission of Washoe County]
  - id: reno-housing-authority
    name: Reno Housing Authority
    aliases: [RHA]
  - id: reno-tahoe-airport-authority
    name: Reno-Tahoe Airport Authority
    aliases: [RTAA]
  - id: reno-sparks-convention-and-visitors-authority
    name: Reno-Sparks Convention and Visitors Authority
    aliases: [RSCVA]
  - id: reno-sparks-indian-colony
    name: Reno-Sparks Indian Colony
    aliases: [RSIC]
  - id: truckee-meadows-regional-planning-agency
    name: Truckee Meadows Regional Planning Agency
    aliases: [TMRPA, Regional Planning Agency]
  - id: truckee-meadows-water-authority
    name: Truckee Meadows Water Authority
    aliases: [TMWA]
  - id: truckee-meadows-fire-protection-district
    name: Truckee Meadows Fire Protection District
    aliases: [TMFPD]
  - id: truckee-river-flood-management-authority
    name: Truckee River Flood Management Authority
  - id: sun-valley-general-improvement-district
    name: Sun Valley General Improvement District
    aliases: [Sun Valley GID]
  - id: northern-nevada-public-health
    name: Northern Nevada Public Health
    aliases: [NNPH]
  - id: remsa
    name: REMSA
    aliases: [Regional Emergency Medical Services Authority, REMSA Health]
  - id: washoe-county-school-district
    name: Washoe County School District
    aliases: [WCSD, School District]
  - id: washoe-county-emergency-management
    name: Washoe County Emergency Management
    aliases: [WCEM]
  - id: washoe-county-treasurers-office
    name: Washoe County Treasurer's Office
    aliases: [County Treasurer's Office]
  - id: washoe-county-district-attorneys-office
    name: Washoe County District Attorney's Office
    aliases: [District Attorney's Office]
  - id: washoe-county-sheriffs-office
    name: Washoe County Sheriff's Office
    aliases: [WCSO]
  - id: washoe-county-regional-animal-services
    name: Washoe County Regional Animal Services
    aliases: [Regional Animal Services]
  - id: washoe-county-human-services-agency
    name: Washoe County Human Services Agency
    aliases: [WCHSA]
  - id: washoe-county-gis
    name: Washoe County GIS
  - id: washoe-county-hope-team
    name: Washoe County HOPE Team
    shared_aliases: [HOPE Team]
  - id: sparks-hope-team
    name: Sparks HOPE Team
    shared_aliases: [HOPE Team]
  - id: sparks-police-department
    name: Sparks Police Department
    aliases: [Sparks PD]
  - id: university-of-nevada-reno
    name: "University of Nevada, Reno"
    aliases: [UNR]
  - id: university-of-nevada-reno-police-department
    name: "University of Nevada, Reno Police Department"
    aliases: [UNR Police, UNRPD, University Police]
  - id: clark-county-department-of-aviation
    name: Clark County Department of Aviation
  - id: nevada-department-of-transportation
    name: Nevada Department of Transportation
    aliases: [NDOT, Nevada DOT]
  - id: nevada-department-of-motor-vehicles
    name: Nevada Department of Motor Vehicles
    aliases: [Nevada DMV, DMV, Department of Motor Vehicles]
  - id: california-department-of-motor-vehicles
    name: California Department of Motor Vehicles
    aliases: [California DMV]
  - id: nevada-department-of-public-safety
    name: Nevada Department of Public Safety
    aliases: [Department of Public Safety, DPS]
  - id: nevada-department-of-taxation
    name: Nevada Department of Taxation
    aliases: [Department of Taxation, Taxation]
  - id: nevada-department-of-agriculture
    name: Nevada Department of Agriculture
  - id: nevada-department-of-employment-training-and-rehabilitation
    name: "Nevada Department of Employment, Training and Rehabilitation"
    aliases: [DETR, "Department of Employment, Training and Rehabilitation"]
  - id: nevada-housing-division
    name: Nevada Housing Division
    aliases: [NHD, Housing Division]
  - id: nevada-tax-commission
    name: Nevada Tax Commission
  - id: nevada-gaming-control-board
    name: Nevada Gaming Control Board
    aliases: [GCB, Gaming Control Board]
  - id: nevada-attorney-generals-office
    name: Nevada Attorney General's Office
    aliases: [Attorney General's Office]
  - id: nevada-public-employees-retirement-system
    name: Nevada Public Employees' Retirement System
    aliases: [PERS, Public Employees' Retirement System]
  - id: nevada-economic-forum
    name: Nevada Economic Forum
    aliases: [State Economic Forum, Economic Forum]
  - id: public-utilities-commission-of-nevada
    name: Public Utilities Commission of Nevada
    aliases: [PUCN, Public Utilities Commission]
  - id: governors-office-of-economic-development
    name: Governor's Office of Economic Development
    aliases: [GOED]
  - id: us-department-of-transportation
    name: U.S. Department of Transportation
    aliases: [USDOT, U.S. DOT]
  - id: us-department-of-agriculture
    name: U.S. Department of Agriculture
    aliases: [USDA]
  - id: us-department-of-labor
    name: U.S. Department of Labor
    aliases: [DOL, Department of Labor]
  - id: us-department-of-housing-and-urban-development
    name: U.S. Department of Housing and Urban Development
    aliases: [HUD, Housing and Urban Development]
  - id: us-department-of-veterans-affairs
    name: U.S. Department of Veterans Affairs
    aliases: [Veterans Affairs, VA]
  - id: us-postal-service
    name: U.S. Postal Service
    aliases: [USPS]
  - id: bureau-of-labor-statistics
    name: Bureau of Labor Statistics
    aliases: [BLS, U.S. Bureau of Labor Statistics]
  - id: environmental-protection-agency
    name: Environmental Protection Agency
    aliases: [EPA]
  - id: federal-aviation-administration
    name: Federal Aviation Administration
    aliases: [FAA]
  - id: federal-emergency-management-agency
    name: Federal Emergency Management Agency
    aliases: [FEMA]
  - id: federal-reserve
    name: Federal Reserve
    aliases: [the Fed]
  - id: government-finance-officers-association
    name: Government Finance Officers Association
    aliases: [GFOA]
  - id: international-code-council
    name: International Code Council
  - id: bloomberg-center-for-public-innovation
    name: Bloomberg Center for Public Innovation
  - id: community-foundation-of-northern-nevada
    name: Community Foundation of Northern Nevada
  - id: community-health-alliance
    name: Community Health Alliance
  - id: downtown-reno-partnership
    name: Downtown Reno Partnership
    aliases: [DRP]
  - id: karma-box-project
    name: Karma Box Project
  - id: northern-nevada-legal-aid
    name: Northern Nevada Legal Aid
    aliases: [NNLA, Legal Aid]
  - id: regional-alliance-to-end-homelessness
    name: Regional Alliance to End Homelessness
    aliases: [RAH, Reno Area Alliance for the Homeless]
  - id: rise
    name: RISE
    aliases: [Reno Initiative for Shelter and Equality]
  - id: volunteers-of-america
    name: Volunteers of America
    aliases: [VOA]
  - id: wild-horse-connection
    name: Wild Horse Connection
  - id: truckee-meadows-parks-foundation
    name: Truckee Meadows Parks Foundation
  - id: truckee-river-foundation
    name: Truckee River Foundation
  - id: reno-aces-foundation
    name: Reno Aces Foundation
  - id: builders-association
    name: Builders Association
    aliases: [Builders Association of Northern Nevada]
  - id: associated-general-contractors
    name: Associated General Contractors
    aliases: [AGC]
  - id: reno-police-protective-association
    name: Reno Police Protective Association
    aliases: [RPPA]
  - id: reno-police-supervisory-and-administrative-employees
    name: Reno Police Supervisory and Administrative Employees
    aliases: [RPSAE]
  - id: waste-management
    name: Waste Management
    aliases: [WM, Waste Management of Nevada, Northern Nevada Waste Management]
  - id: nv-energy
    name: NV Energy
    aliases: [NVE]
  - id: union-pacific
    name: Union Pacific
    aliases: [Union Pacific Railroad, UPRR, UP]
  - id: aims
    name: AIMS
  - id: ips-group
    name: IPS Group
    aliases: [IPS]
  - id: allied-universal-security
    name: Allied Universal Security
    aliases: [Allied Security, Allied Universal, Allied]
  - id: qual-econ
    name: Qual-Econ
  - id: asset-living
    name: Asset Living
  - id: fpi-property-management
    name: FPI Property Management
    aliases: [FPI]
  - id: summit-fire-and-security
    name: Summit Fire and Security
  - id: soil-tech
    name: Soil-Tech
  - id: j-u-b-engineers
    name: J-U-B Engineers
    aliases: [JUB]
  - id: pros-consulting
    name: PROS Consulting
  - id: pfm-asset-management
    name: PFM Asset Management
    aliases: [PFMAM, PFM]
  - id: us-bancorp-asset-management
    name: U.S. Bancorp Asset Management
  - id: simons-hall-johnston
    name: Simons Hall Johnston
  - id: tyler-technologies
    name: Tyler Technologies
  - id: perimeter
    name: Perimeter
  - id: cna
    name: CNA
  - id: nevada-building-and-development
    name: Nevada Building and Development
  - id: eden-management-group
    name: Eden Management Group
  - id: avalon-geothermal
    name: Avalon Geothermal
  - id: sk-food-group
    name: SK Food Group
  - id: water-safety-corp-of-nevada
    name: Water Safety Corp of Nevada
  - id: conference-board
    name: Conference Board
  - id: freddie-mac
    name: Freddie Mac
  - id: zillow
    name: Zillow
  - id: realtorcom
    name: Realtor.com
