# Capital projects, facilities, parks and other named places.
format: 1
type: project
entities:
  - id: virginia-range-horse-protection-project
    name: Virginia Range Horse Protection Project
    aliases: [Horse Protection Project, Virginia Range Horse Fencing, horse fence, horse fencing]
  - id: lear-theater
    name: Lear Theater
    aliases: [Lear, Lear property, "First Church of Christ, Scientist"]
  - id: hi-way-40
    name: Hi-Way 40
    aliases: [Hi-Way 40 Motel, Highway 40 Motel]
  - id: vintage-at-the-crossings
    name: Vintage at the Crossings
    aliases: [Vintage at the Crossings Apartments]
  - id: vintage-at-redfield
    name: Vintage at Redfield
  - id: vintage-at-stoker
    name: Vintage at Stoker
  - id: vintage-at-washington
    name: Vintage at Washington
  - id: village-on-sage-street
    name: Village on Sage Street
    aliases: [Village on Sage]
  - id: nevada-cares-campus
    name: Nevada Cares Campus
    aliases: [Cares Campus, CARES]
  - id: safe-camp
    name: Safe Camp
  - id: siegel-suites
    name: Siegel Suites
  - id: silverada-manor
    name: Silverada Manor
  - id: lakemill-lodge
    name: Lakemill Lodge
  - id: prospector-apartments
    name: Prospector Apartments
  - id: ace-motor-lodge
    name: Ace Motor Lodge
  - id: trego-grid-battery-energy-storage-system
    name: Trego Grid Battery Energy Storage System
    aliases: [Trego Grid, Trego, LDC26-00033, Battery Energy Storage System, BESS]
  - id: lawton-communication-facility
    name: Lawton Communication Facility
    aliases: [SPR26-00007]
  - id: talus-valley-east
    name: Talus Valley East
  - id: stonegate
    name: StoneGate
  - id: somersett-cliffs
    name: Somersett Cliffs
  - id: bella-vista-ranch
    name: Bella Vista Ranch
  - id: mater-academy
    name: Mater Academy
  - id: 0-lakeside-drive
    name: "0 Lakeside Drive"
    aliases: [APN 019-232-69, "019-232-69", Lakeside Drive parcel]
  - id: advanced-purified-water-facility
    name: Advanced Purified Water Facility
    aliases:
      - APWF
      - advanced purified water project
      - Advanced Purified Water Facility at American Flat
      - APWF at American Flat
  - id: truckee-meadows-water-reclamation-facility
    name: Truckee Meadows Water Reclamation Facility
    aliases: [TMWRF]
  - id: reno-stead-water-reclamation-facility
    name: Reno-Stead Water Reclamation Facility
    aliases: [RSWRF]
  - id: rivermount-septic-to-sewer-conversion-project
    name: Rivermount Septic-to-Sewer Conversion Project
    aliases: [Rivermount Neighborhood Septic-to-Sewer Conversion Project]
  - id: lockwood-landfill
    name: Lockwood Landfill
  - id: reno-city-hall
    name: Reno City Hall
    aliases: [City Hall]
  - id: city-hall-remodel
    name: City Hall Remodel
    aliases: [City Hall Remodeling]
  - id: public-safety-center
    name: Public Safety Center
  - id: mills-b-lane-justice-center
    name: Mills B. Lane Justice Center
  - id: evelyn-mount-northeast-community-center
    name: Evelyn Mount Northeast Community Center
    aliases:
      - Evelyn Mount
      - Evelyn Mount Community Center
      - EMNECC
      - Evelyn Mount Northeast Community Center Wellness Remodel
  - id: moana-springs-community-aquatics-and-fitness-center
    name: Moana Springs Community Aquatics and Fitness Center
    aliases: [Moana Springs, Moana Pool]
  - id: mckinley-arts-and-culture-center
    name: McKinley Arts and Culture Center
  - id: neil-road-recreation-center
    name: Neil Road Recreation Center
    aliases: [Neil Road Facility]
  - id: north-valleys-high-school
    name: North Valleys High School
  - id: north-valleys-sports-complex
    name: North Valleys Sports Complex
  - id: greater-nevada-field
    name: Greater Nevada Field
    aliases: [Aces Stadium]
  - id: reno-tahoe-international-airport
    name: Reno-Tahoe International Airport
  - id: reno-stead-airport
    name: Reno-Stead Airport
  - id: harry-reid-international-airport
    name: Harry Reid International Airport
  - id: retrac
    name: ReTRAC
    aliases: [ReTRAC Corridor]
  - id: truckee-river
    name: Truckee River
  - id: truckee-river-path
    name: Truckee River Path
  - id: swan-lake
    name: Swan Lake
  - id: oxbow-nature-study-area
    name: Oxbow Nature Study Area
    aliases: [Oxbow Nature Study, Oxbow, Oxbow Park]
  - id: rosewood-nature-study-area
    name: Rosewood Nature Study Area
    aliases: [Rosewood]
  - id: teglias-paradise-park
    name: Teglia's Paradise Park
    aliases: [Paradise Park]
  - id: barbara-bennett-park
    name: Barbara Bennett Park
    aliases: [Barbara Bennett]
  - id: brodhead-park
    name: Brodhead Park
  - id: dick-taylor-park
    name: Dick Taylor Park
  - id: double-diamond-park
    name: Double Diamond Park
  - id: 8th-street-park
    name: "8th Street Park"
  - id: fishermans-park
    name: Fisherman's Park
  - id: horsemans-park
    name: Horseman's Park
  - id: idlewild-park
    name: Idlewild Park
  - id: idlewild-ponds
    name: Idlewild Ponds
  - id: liston-park
    name: Liston Park
  - id: mayors-park
    name: Mayors Park
  - id: mcalinden-park
    name: McAlinden Park
  - id: mira-loma-park
    name: Mira Loma Park
  - id: raleigh-park
    name: Raleigh Park
  - id: sierra-vista-park
    name: Sierra Vista Park
  - id: stewart-park
    name: Stewart Park
  - id: summit-ridge-park
    name: Summit Ridge Park
  - id: virginia-lake-park
    name: Virginia Lake Park
  - id: virginia-lake-dog-park
    name: Virginia Lake Dog Park
  - id: whitaker-park
    name: Whitaker Park
  - id: wingfield-park
    name: Wingfield Park
  - id: yori-park
    name: Yori Park
  - id: believe-plaza
    name: Believe Plaza
  - id: locomotion-plaza
    name: Locomotion Plaza
  - id: sierra-sage-golf-course
    name: Sierra Sage Golf Course
  - id: virginia-street-placemaking
    name: Virginia Street Placemaking
  - id: biggest-little-bike-network
    name: Biggest Little Bike Network
    aliases: [Downtown Reno MM Project, Downtown Reno Micromobility Project]
  - id: arlington-bridges-project
    name: Arlington Bridges Project
    aliases: [Arlington Avenue Bridges]
  - id: sierra-street-bridge-replacement
    name: Sierra Street Bridge Replacement
    aliases: [Sierra Street Bridge]
  - id: keystone-avenue-bridge-replacement
    name: Keystone Avenue Bridge Replacement
    aliases: [Keystone Bridge Replacement, Keystone Bridge, Keystone Avenue Bridge]
  - id: mill-street-capacity-and-safety-project
    name: Mill Street Capacity and Safety Project
    aliases: [Mill Street Capacity]
  - id: west-fourth-street-safety-project
    name: West Fourth Street Safety Project
  - id: downtown-west-fourth-street-project
    name: Downtown West Fourth Street Project
  - id: 6th-street-for-all
    name: "6th Street for All"
  - id: south-virginia-street-bus-rapid-transit
    name: South Virginia Street Bus Rapid Transit
    aliases: [South Virginia Street BRT]
  - id: south-virginia-street-widening
    name: South Virginia Street Widening
  - id: north-virginia-street-capacity-project
    name: North Virginia Street Capacity Project
  - id: military-road-capacity-project
    name: Military Road Capacity Project
  - id: geiger-grade-realignment
    name: Geiger Grade Realignment
  - id: moya-boulevard-widening
    name: Moya Boulevard Widening
  - id: buck-drive-widening
    name: Buck Drive Widening
  - id: pembroke-drive-widening
    name: Pembroke Drive Widening
    aliases: [Pembroke Road Widening, Pembroke Drive Road Widening]
  - id: lemmon-drive-phase-2
    name: Lemmon Drive Phase 2
    aliases: [Lemmon Drive PH 2]
  - id: mccarran-boulevard-safety-and-operational-improvements
    name: McCarran Boulevard Safety and Operational Improvements
  - id: mt-rose-highway-operational-and-safety-improvements
    name: Mt. Rose Highway Operational and Safety Improvements
    aliases: [Mt. Rose Highway Operational Improvements]
  - id: boomtown-garson-road-interchange-improvements
    name: Boomtown Garson Road Interchange Improvements
  - id: university-area-roadway-improvements
    name: University Area Roadway Improvements
  - id: wedekind-road-pedestrian-improvements
    name: Wedekind Road Pedestrian Improvements
  - id: rio-wrangler-roadway-improvements
    name: Rio Wrangler Roadway Improvements
  - id: marsh-avenue-and-sharon-way-street-rehabilitation
    name: Marsh Avenue and Sharon Way Street Rehabilitation
    aliases: [Marsh Avenue and Sharon Way]
