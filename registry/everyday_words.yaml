# What residents call things, and what a city's papers call them. A general glossary: it would serve any city.
# Names of bodies, places and people belong in entities/. Any form of a word matches ("cop", "cops").
# Add your own in registry/everyday_words.yaml of the working directory, and build again.
format: 1
words:
  # Waste and utilities
  - {say: [trash, garbage, rubbish], means: [waste, trash, garbage]}
  - {say: [trash can, garbage can, trash bin, bin, dumpster], means: [cart, container, dumpster]}
  - {say: [trash company, garbage company, hauler, trash pickup, garbage pickup, garbage truck], means: [waste, franchise, collection service]}
  - {say: [dump, landfill], means: [landfill, transfer station, disposal, dumping]}
  - {say: [junk, litter, mess], means: [debris, litter, abandoned, nuisance]}
  - {say: [bill], means: [rate, billing, charge]}
  - {say: [overcharge, overbill, ripped off, rip off], means: [billing, overage, charge, refund]}
  - {say: [hookup, hook up, tap fee], means: [connection]}
  - {say: [sewage, wastewater, toilet water], means: [sewer, wastewater, reclamation, effluent]}
  - {say: [recycled water, water recycling, reclaimed water, drinking water, tap water], means: [purified water, water quality, potable]}
  - {say: [flood, storm drain, runoff], means: [stormwater, flood, drainage]}
  - {say: [power, electric, electricity], means: [energy, electric, utility]}
  - {say: [battery, batteries], means: [energy storage]}
  # Police, fire and courts
  - {say: [cop, policeman, policemen, law enforcement, pd], means: [police, officer]}
  - {say: [jail, locked up, lock up, busted, booked], means: [arrest]}
  - {say: [crime, criminal], means: [crime, police, vandalism, theft]}
  - {say: [stolen, steal, stole, thief, thieves, break in], means: [theft, burglary, stolen]}
  - {say: [tagging, tagged, spray paint], means: [graffiti, vandalism]}
  - {say: [vandal, vandalize, wrecked, smashed, destroyed, torched], means: [vandalism, damage]}
  - {say: ["911", emergency call, dispatcher], means: [dispatch]}
  - {say: [firefighter, fireman, firemen, firehouse], means: [fire department, fire station]}
  - {say: [wildfire, brush fire, forest fire, fire season, fire danger], means: [wildfire, wildland, fire risk, evacuation, defensible space]}
  - {say: [brush, weeds, overgrown, bushes, dry grass], means: [vegetation, weed, shrub, landscape]}
  - {say: [escape, flee, get out], means: [evacuation]}
  - {say: [disaster, earthquake], means: [emergency, hazard, evacuation]}
  - {say: [ambulance, paramedic], means: [ems, emergency medical]}
  - {say: [ticket, fine, fined, cited], means: [citation, fine, penalty]}
  - {say: [fight, contest, dispute, challenge], means: [appeal, hearing, contested]}
  - {say: [sue, sued, lawsuit], means: [litigation, lawsuit, settlement]}
  - {say: [lawyer], means: [attorney]}
  - {say: [drug, addict, addiction, rehab], means: [substance, treatment, narcotic]}
  # Homelessness and housing
  - {say: [homeless, homelessness, unhoused, houseless, street people, transient, vagrant, panhandler, living outside], means: [homeless, unsheltered]}
  - {say: [sleeping outside, sleeping rough, sleep on the street, living on the street, people on the street, off the street], means: [homeless, unsheltered]}
  - {say: [shelter, place to stay, place to live, bed], means: [shelter, transitional housing, supportive housing]}
  - {say: [camp, tent, homeless camp], means: [encampment, camping, homeless]}
  - {say: [sweep, cleared, clear out, clean up, cleanup], means: [cleanup, clean up, abatement]}
  - {say: [social worker, case worker, caseworker], means: [outreach, case manager]}
  - {say: [help, aid], means: [assistance]}
  - {say: [refuse, refused, turn down, turned down, said no, say no], means: [declined, refused, resistant]}
  - {say: [rv, rvs, camper, motorhome, motor home, trailer], means: [rv, recreational vehicle, occupied vehicle, oversized vehicle]}
  - {say: [living in cars, living in car, sleeping in cars, live in their car, living in their car, van life], means: [occupied vehicle]}
  - {say: [apartment, complex], means: [apartment, housing, multifamily, unit]}
  - {say: [rent, renter, tenant], means: [rent, rental, tenant]}
  - {say: [landlord], means: [property management, property owner, management company]}
  - {say: [evict, eviction, kicked out, behind on rent], means: [eviction, rental assistance]}
  - {say: [afford, affordable, low income, cheap housing, cheap apartment, section 8], means: [affordable housing, low income, rental assistance]}
  - {say: [house price, home price, housing price, housing market, buy a house, buy a home, home value, real estate], means: [home price, median price, single family, mortgage]}
  - {say: [house], means: [home, housing]}
  - {say: [granny flat, in law unit, casita, backyard cottage, guest house, adu], means: [accessory dwelling, adu]}
  - {say: [airbnb, vrbo, vacation rental], means: [short term rental]}
  - {say: [eyesore, blight, run down, rundown, slumlord, boarded up], means: [code enforcement, nuisance, blight]}
  - {say: [fix up, spruce up, beautify, curb appeal], means: [improvement, beautification, revitalization]}
  # Streets and transport
  - {say: [car, truck, van, auto], means: [vehicle]}
  - {say: [junk car, junker, dead car, broken down car, abandoned car], means: [abandoned vehicle]}
  - {say: [road, street], means: [roadway, road, street]}
  - {say: [freeway, highway, interstate], means: [freeway, highway, interstate]}
  - {say: [road work, roadwork, road project, road construction, repave, paving, resurface], means: [pavement, rehabilitation, transportation, road project]}
  - {say: [bus, transit], means: [transit, transportation]}
  - {say: [bike, cyclist, scooter], means: [bicycle, micromobility, bike]}
  - {say: [stoplight, traffic light], means: [traffic signal]}
  - {say: [speeding, speed bump, speed hump], means: [traffic calming, speed]}
  - {say: [crosswalk, sidewalk, walkable], means: [pedestrian, sidewalk]}
  - {say: [plow, plowing], means: [snow]}
  - {say: [meter maid], means: [parking enforcement]}
  - {say: [pay station, kiosk], means: [meter]}
  - {say: [impound], means: [tow]}
  - {say: [wheelchair, disabled, handicap, disability], means: [accessible, accessibility, ada]}
  # Parks, people and culture
  - {say: [playground, green space, ball field], means: [park, playground]}
  - {say: [bathroom, toilet], means: [restroom]}
  - {say: [cut down, chop, chopped, cutting down], means: [removal, tree removal]}
  - {say: [elderly, old people, old folks, older, old person, retiree, retired, grandma, grandpa, grandmother, grandfather], means: [senior, older adult]}
  - {say: [kid, child, children, teen, teenager, high schooler], means: [youth, student, children]}
  - {say: [internship], means: [intern]}
  - {say: [class, classes, things to do], means: [activity, programming]}
  - {say: [mustang, feral horse, wild horse], means: [horse]}
  - {say: [pet, stray], means: [animal, dog]}
  - {say: [theatre, theater], means: [theater, theatre]}
  - {say: [mural, sculpture], means: [public art]}
  - {say: [adopt a park, pitch in], means: [volunteer, stewardship]}
  - {say: [pot, marijuana, dispensary], means: [cannabis, marijuana]}
  - {say: [bar, nightclub, booze, liquor], means: [alcohol, cabaret]}
  - {say: [loud, noisy], means: [noise]}
  - {say: [food truck, street vendor], means: [vendor, vending]}
  # Money
  - {say: [money, cash, dollars], means: [funding, revenue]}
  - {say: [covid, pandemic, stimulus, relief money, rescue plan], means: [arpa, slfrf, american rescue plan, pandemic]}
  - {say: [feds, federal money, washington, congress, earmark, senator], means: [federal, appropriation, congressional]}
  - {say: [broke, in the red, shortfall, budget hole, budget gap, deficit, bankrupt, short on money, out of money], means: [deficit, shortfall, general fund, budget]}
  - {say: [finances, books, financially], means: [financial report, general fund, budget]}
  - {say: [bring in, brought in, bringing in, take in, took in, earn, income, rake in], means: [revenue, collected]}
  - {say: [spend, spent], means: [expenditure, expense, cost]}
  - {say: [savings, rainy day, nest egg], means: [reserve, fund balance, investment]}
  - {say: [invest, investment, stocks], means: [investment, portfolio]}
  - {say: [owe, borrow, loan], means: [debt, bond]}
  - {say: [price, charge, cost], means: [fee, cost, rate]}
  - {say: [expensive, pricey, cheaper, cheap], means: [cost, fee, price]}
  - {say: [hike, jump, went up, go up, going up, gone up, raise, climb, spike, rise], means: [increase]}
  - {say: [went down, go down, going down, drop, fell, shrink], means: [decrease, decline]}
  - {say: [tax break, discount, break on], means: [waiver, abatement, subsidy]}
  - {say: [waive], means: [waiver]}
  - {say: [free money, handout], means: [grant, assistance]}
  - {say: [cost of living, prices, groceries], means: [inflation, consumer price index, cpi]}
  - {say: [economy, recession], means: [economic]}
  - {say: [jobless, out of work, job market, find work, find a job, get a job, looking for work], means: [unemployment, employment]}
  - {say: [job], means: [employment, position]}
  - {say: [paycheck, salary, wage], means: [wage, salary, payroll]}
  - {say: [casino, gambling, slots], means: [gaming]}
  - {say: [tourist, tourism, hotel], means: [visitor, room tax, tourism]}
  - {say: [gas], means: [gasoline, fuel]}
  - {say: [over budget, overrun, cost more], means: [additional funding, funding gap, exceeded, overrun]}
  - {say: [buy, bought, purchase], means: [acquisition, acquire, purchase]}
  - {say: [back taxes, unpaid taxes], means: [delinquent]}
  # Government
  - {say: [hire, hiring, hiring freeze, layoff, laid off, headcount, staffing, understaffed, city worker, city job], means: [position, staffing, frozen, employee]}
  - {say: [law, rule, regulation, ban], means: [ordinance, municipal code, regulation]}
  - {say: [rewrite, overhaul], means: [revision, amendment]}
  - {say: [board, committee, commission, panel], means: [board, commission]}
  - {say: [empty seat, open seat, seat, opening, unfilled, open spot], means: [vacancy, appointment]}
  - {say: [sign up, join, serve on], means: [apply, applicant, recruitment]}
  - {say: [get involved, help out, give back], means: [volunteer, advisory board]}
  - {say: [quit, step down, stepped down], means: [resign]}
  - {say: [neighborhood meeting, ward meeting, neighborhood board], means: [neighborhood advisory board]}
  - {say: [public meeting, town hall, open house], means: [community meeting, town hall]}
  - {say: [poll, feedback, public input, weigh in], means: [survey, feedback, public comment]}
  - {say: [complain, complaint, gripe, "311", hotline, call center, call in], means: [service request, complaint]}
  - {say: [foia, open records, freedom of information], means: [public records]}
  - {say: [reporter, journalist, press, news, newspaper, tv], means: [media]}
  - {say: [builder, developer, subdivision], means: [development, developer]}
  - {say: [rezone, rezoning, land use], means: [zoning, master plan, land use]}
  - {say: [land, empty lot, vacant lot, plot], means: [parcel, land]}
  - {say: [contract, deal], means: [agreement, contract]}
  - {say: [contractor, bidder], means: [contractor, bid, vendor]}
  - {say: [computer, tech, app, it system], means: [software, technology]}
  - {say: [hack, hacker, ransomware], means: [cybersecurity]}
  - {say: [accounting], means: [financial, accounting]}
  - {say: [late, behind schedule, overdue, slip, stalled, held up, pushed back], means: [delay, extended, postponed]}
  - {say: [fix], means: [repair, replace]}
  - {say: [broken, not working, out of order], means: [repair, inoperable, damaged]}
  - {say: [mistake, error, typo, goof], means: [correction, corrected, error]}
  - {say: [contradict, contradiction, disagree, discrepancy, inconsistent], means: [conflict, differ]}
  - {say: [okay, greenlight, green light, sign off], means: [approve]}
  - {say: [turned down, reject, shot down], means: [denied]}
  # Shorthand
  - {say: [dept], means: [department]}
  - {say: [govt, gov], means: [government]}
  - {say: [apt, apts], means: [apartment]}
  - {say: [mtg], means: [meeting]}
  - {say: [rd], means: [road]}
  - {say: [ave], means: [avenue]}
  - {say: [hwy], means: [highway]}
  - {say: [gal], means: [gallon]}

# Stemming would confuse these with another word, so each matches only the forms beside it.
exact:
  - [park, parks]
  - [parking, parked]
  - [house, houses]
  - [housing, housed]
  - [police]
  - [policy, policies]
  - [train, trains]
  - [training, trainings]
  - [hearing, hearings]
  - [community, communities]
  - [communication, communications]
  - [university]
  - [general]
  - [generator, generators]
  - [intern, interns]
  - [international]
  - [news]
  - [position, positions]
  - [positive]
  - [unit, units]
  - [united]
  - [animal, animals]
  - [gaming]

# Words of asking, which say nothing of the subject.
filler: [actually, again, ago, ain't, already, always, anybody, anymore, anyone, anything, anyway, aren't, arent,
  around, away, back, bad, because, both, came, can't, cant, city, come, comes, could've, couldn't, currently, didn't,
  didnt, doesn't, doesnt, doing, don't, done, dont, each, either, else, enough, even, ever, every, exactly, explain,
  far, folks, get, gets, getting, give, given, go, goes, going, gone, gonna, good, got, guys, happen, happened,
  happening, happens, hasn't, haven't, having, hear, heard, hello, hey, hi, him, hows, i'd, i'll, i'm, i've, im, info,
  information, isn't, isnt, ive, keep, keeps, kind, know, let, like, list, look, looks, lots, made, make, makes,
  many, may, maybe, mean, memo, memos, mention, mentioned, mentions, might, most, mostly, much, must, need, needs,
  "now", "off", ok, one, ones, only, other, own, people, please, pls, plz, ppl, put, really, regarding, reno, right,
  said, same, say, says, see, seem, seems, seen, show, since, somebody, someone, something, still, stuff, such,
  supposed, sure, take, tell, thanks, thats, theres, they're, theyre, thing, things, think, though, through, told,
  until, ur, very, want, wanna, wasn't, way, we're, well, went, whats, whens, wheres, whether, whos, whose, within,
  asked, better, down, during, everywhere, fewer, find, handle, harder, instead, lately, less, recently, together,
  town, use, used, using, worse, without, won't, wont, "yes", yet, you're]
