# Groups of people that a change may affect, each with the words for its members. A plural counts too.
format: 1
groups:
  Seniors: [senior, older adult, elderly, retiree]
  Renters: [renter, tenant, rental assistance]
  Young people: [youth, teen, teenager, child, children]
  Students: [student]
  Veterans: [veteran]
  People with disabilities: [disabled, disability, wheelchair]
  Homeless people: [homeless, homelessness, unsheltered, unhoused]
  Low-income households: [low income]
  Small businesses: [small business]
  Transit riders: [rider, bus pass]
