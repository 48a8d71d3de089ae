# Officials only, never private residents. Titles, initials and surnames resolve by rule.
format: 1
type: person
entities:
  - id: hillary-schieve
    name: Hillary Schieve
    role: Mayor
  - id: miguel-martinez
    name: Miguel Martinez
    role: Vice Mayor and Councilmember
  - id: kathleen-taylor
    name: Kathleen Taylor
    role: Councilmember
  - id: naomi-duerr
    name: Naomi Duerr
    role: Councilmember
  - id: meghan-ebert
    name: Meghan Ebert
    role: Councilmember
  - id: devon-reese
    name: Devon Reese
    role: Councilmember
  - id: brandi-anderson
    name: Brandi Anderson
    role: Councilmember
  - id: jackie-bryant
    name: Jackie Bryant
    role: City Manager
  - id: ashley-turney
    name: Ashley Turney
    role: Assistant City Manager
    aliases: [Ashley D. Turney]
  - id: cali-shy
    name: Cali Shy
    role: Agenda Coordinator
  - id: calli-wilsey
    name: Calli Wilsey
    role: Director of Policy and Strategy
  - id: chris-pingree
    name: Chris Pingree
    role: Director of Development Services
  - id: cody-shadle
    name: Cody Shadle
    role: Director of Public Safety Dispatch
  - id: cori-fisher
    name: Cori Fisher
    role: Housing Manager
  - id: cynthia-esparza
    name: Cynthia Esparza
    role: Director of Community Engagement and Services
  - id: david-cochran
    name: David Cochran
    role: Fire Chief
  - id: elaine-wiseman
    name: Elaine Wiseman
    role: Housing Administrator
  - id: esha-singh
    name: Esha Singh
    role: Management Assistant
  - id: izabella-baumann
    name: Izabella Baumann
    role: Senior Engagement Coordinator
  - id: jason-gortari
    name: Jason Gortari
    role: Urban Economist
  - id: jenifer-alvarez
    name: Jenifer Alvarez
    role: Council Relations Liaison
  - id: jesse-puett
    name: Jesse Puett
    role: Labor Relations Manager
  - id: john-beck
    name: John Beck
    role: Fire Marshal
  - id: john-flansberg
    name: John Flansberg
    role: Regional Infrastructure Administrator
  - id: karina-mercier
    name: Karina Mercier
    role: Project Manager and Park Planner
  - id: kathryn-nance
    name: Kathryn Nance
    role: Police Chief
  - id: kayla-garcia
    name: Kayla Garcia
    role: Senior Management Analyst
  - id: kaytlin-canner
    name: Kaytlin Canner
    role: Clean and Safe Manager
  - id: kerrie-koski
    name: Kerrie Koski
    role: Director of Public Works
  - id: khalil-wilson
    name: Khalil Wilson
    role: Assistant Public Works Director
  - id: lance-ferrato
    name: Lance Ferrato
    role: Director of Licensing and Code Enforcement
  - id: lauren-knox
    name: Lauren Knox
    role: Senior Planner
  - id: lynsey-hatfield
    name: Lynsey Hatfield
    role: Budget Manager
  - id: mark-stone
    name: Mark Stone
    role: Payroll Manager
  - id: matt-basile
    name: Matt Basile
    role: Urban Forester
  - id: matt-brezina
    name: Matt Brezina
    role: Parks Manager
  - id: matt-taylor
    name: Matt Taylor
    role: Assistant Finance Director
  - id: megan-berner
    name: Megan Berner
    role: Arts and Culture Manager
  - id: monica-kirch
    name: Monica Kirch
    role: Director of Housing and Neighborhood Development and Interim Human Resources Director
  - id: nathan-ullyot
    name: Nathan Ullyot
    role: Director of Parks and Recreation
  - id: nic-ciccone
    name: Nic Ciccone
    role: Government Affairs Manager
  - id: noemi-gomez-martinez
    name: Noemi Gomez Martinez
    role: Community Relationships Manager
  - id: riplee-foli
    name: Riplee Foli
    role: Office Assistant II
  - id: stevie-scott
    name: Stevie Scott
    role: Intern
  - id: suzanne-groneman
    name: Suzanne Groneman
    role: Environmental Services Manager
  - id: talina-sky
    name: Talina Sky
    role: Fire Inspector II
  - id: tyler-shaw
    name: Tyler Shaw
    role: Agenda Manager
  - id: vicki-van-buren
    name: Vicki Van Buren
    role: Director of Finance
  - id: edward-ableser
    name: Edward Ableser
    role: "Former Trustee, Reno-Tahoe Airport Authority"
  - id: kitty-jung
    name: Kitty Jung
    role: "Former Trustee, Reno-Tahoe Airport Authority"
  - id: alicia-barber
    name: Alicia Barber
    role: Leader of the City's Lear Theater outreach
  - id: catherine-cortez-masto
    name: Catherine Cortez Masto
    role: U.S. Senator
  - id: jacky-rosen
    name: Jacky Rosen
    role: U.S. Senator
  - id: mark-amodei
    name: Mark Amodei
    role: U.S. Representative (Congressman)
  - id: aaron-ford
    name: Aaron Ford
    role: Nevada Attorney General
  - id: joe-lombardo
    name: Joe Lombardo
    role: Governor of Nevada
  - id: donald-trump
    name: Donald Trump
    role: President of the United States
  - id: jerome-powell
    name: Jerome Powell
    role: Federal Reserve Chair
