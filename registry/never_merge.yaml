# Look-alikes that are different things. The build fails if both names of a pair resolve to one entity.
format: 1
pairs:
  - a: Community Action and Outreach
    b: City Attorney's Office
    why: A police unit and the City's lawyers, both shortened to CAO.
  - a: Reno Police Department
    b: "University of Nevada, Reno Police Department"
    why: City police and campus police.
  - a: Reno Police Department
    b: Reno Police Protective Association
    why: The department and its officers' union.
  - a: City Council
    b: Youth City Council
    why: The governing body and a youth board that it appoints.
  - a: City Council
    b: Nevada Attainable Housing Account Council
    why: The governing body and a state council that awards housing money.
  - a: Reno City Planning Commission
    b: Regional Planning Commission
    why: A City body and a regional one, which review a case in turn.
  - a: Regional Planning Commission
    b: Regional Transportation Commission
    why: One reviews land use, the other builds roads.
  - a: Nevada Department of Transportation
    b: U.S. Department of Transportation
    why: A state agency and a federal one.
  - a: Nevada Department of Motor Vehicles
    b: California Department of Motor Vehicles
    why: Two states.
  - a: Nevada Department of Public Safety
    b: Public Safety Dispatch
    why: A state agency and a City department.
  - a: Reno Housing Authority
    b: Housing and Neighborhood Development
    why: An outside agency and a City department.
  - a: Reno Housing Authority
    b: Nevada Housing Division
    why: A local authority and a state agency.
  - a: Sparks HOPE Team
    b: Washoe County HOPE Team
    why: Outreach teams of another city and of the county.
  - a: Redevelopment Agency
    b: Redevelopment Agency Advisory Board
    why: The agency and the board that advises it.
  - a: Parks and Recreation
    b: Parks and Recreation Advisory Board
    why: The department and the board that advises it.
  - a: Urban Forestry
    b: Urban Forestry Commission
    why: A division and the commission that advises it.
  - a: Civil Service
    b: Civil Service Commission
    why: A department and the commission over it.
  - a: Truckee Meadows Water Reclamation Facility
    b: Reno-Stead Water Reclamation Facility
    why: Two treatment plants.
  - a: Vintage at the Crossings
    b: Vintage at Redfield
    why: Two apartment complexes.
  - a: Vintage at Redfield
    b: Vintage at Stoker
    why: Two apartment complexes.
  - a: Virginia Lake Park
    b: Virginia Lake Dog Park
    why: A park and the dog park beside it.
  - a: Rental and Deposit Assistance Program
    b: Motel Assistance Program
    why: A City program and one of the Reno Housing Authority.
  - a: Popular Annual Financial Report
    b: Annual Comprehensive Financial Report
    why: The short report and the audited one.
  - a: Regional Transportation Plan
    b: Regional Transportation Improvement Plan
    why: A 20-year plan and a 5-year one.
  - a: Matt Taylor
    b: Kathleen Taylor
    why: The assistant finance director and a council member.
  - a: Matt Basile
    b: Matt Brezina
    why: The urban forester and the parks manager.
  - a: Cali Shy
    b: Calli Wilsey
    why: The agenda coordinator and the policy director.
  - a: Miguel Martinez
    b: Noemi Gomez Martinez
    why: The vice mayor and a member of staff.
