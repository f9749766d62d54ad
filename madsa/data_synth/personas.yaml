# Invented people for synthetic dialogues. docs/synthesis.md describes a persona's fields.

# length:     how much they say around the point
# volunteers: the fewest and most things that they bring up unasked
# digresses:  the chance of an aside before an answer, and again after it
# masks:      the chance of saying something pleasant in place of what is true; a direct question still gets the truth
# vague:      the chance that a first answer gives no frequency, or strays from the question
# refuses:    the chance of declining a question
manners:
  open: {length: medium, volunteers: [2, 4], digresses: 0.05, vague: 0.1}
  terse: {length: short, volunteers: [0, 2], vague: 0.2, refuses: 0.02}
  masking: {length: medium, volunteers: [1, 3], masks: 0.7, vague: 0.25}
  rambling: {length: long, volunteers: [3, 5], digresses: 0.5, vague: 0.1}
  guarded: {length: short, volunteers: [0, 1], masks: 0.2, vague: 0.2, refuses: 0.2}

personas:
  night-nurse:
    background: A nurse of 34 on rotating night shifts, who shares a flat and is used to looking after others first.
    manner: masking
    style: hedging
    prominent: [sleep, fatigue]
    events:
      the ward closure: the surgical unit where I work is shutting
      the complaint: a patient's family reported me to my manager
      the rota change: I was put on extra shifts without being asked
      the theft: someone stole my purse from my locker
      the breakup: my boyfriend left me after four years
    phrases:
      fact: [I work nights on a surgical ward, I share a flat with two other nurses, I cycle to the hospital,
        I trained in Leeds, I am the eldest of three, I supervise the student nurses]
      good: [a patient brought us a cake, I passed my prescribing course, my flatmate cooked me dinner,
        my summer leave was approved, one of my students qualified]
      coping: [I swim after a shift, I write things down before bed, I talk hard cases through with a colleague]
      protective: [my team looks out for me, my sister always picks up the phone,
        my patients give me a sense of purpose]

  primary-teacher:
    background: An Irish woman of 41 who teaches at a village school near Galway and has a husband and twin boys.
    manner: open
    style: plain
    prominent: [mood, self_esteem]
    events:
      the inspection: our school got a very poor report
      the diagnosis: we found out my mother has dementia
      the redundancy: my husband lost his job at the factory
      the flood: the river came into our kitchen
      the bullying: older boys have been picking on my son
    phrases:
      fact: [I teach seven year olds, I live in a village outside Galway, I have twin boys, I speak Irish at school,
        my husband comes from Mayo, we have an old sheepdog]
      good: [my class won an art prize, the twins learned to ride their bikes, we booked a week in Kerry,
        a former pupil sent me a card, the school got its new library]
      coping: [I walk the shore road with the dog, I bake soda bread to unwind, I practise the fiddle after school]
      protective: [my boys mean the world to me, my husband really listens, the whole village rallies round us]

  engineering-student:
    background: An Indian man of 20 who studies engineering in Pune and lives in a hostel far from his parents.
    manner: open
    style: casual
    prominent: [concentration, sleep]
    events:
      the exam results: I failed two papers this semester
      the rejection: the company turned me down for an internship
      the accident: a car knocked me off my scooter
      the money trouble: my dad's shop had to close
      the falling-out: my best friend stopped speaking to me
    phrases:
      fact: [I'm studying mechanical engineering, I live in the college hostel, my parents are back in Nagpur,
        I've got a little sister, I'm in my third year, I speak Marathi at home]
      good: [our robot made it to the finals, my mum sent a box of sweets, I got picked for the cricket team,
        my cousin got engaged, I won a small scholarship]
      coping: [I play badminton to clear my head, I study with friends when work piles up,
        I jam on my roommate's guitar]
      protective: [my hostel mates have my back, my parents believe in me, I want to see my sister graduate]

  retired-judge:
    background: A Nigerian man of 73, a retired judge in Ibadan with a wife, four children and many grandchildren.
    manner: open
    style: formal
    prominent: [interest, moving]
    events:
      the bereavement: my younger brother died of a stroke
      the land dispute: my cousins are suing me over our father's farm
      the burglary: thieves broke into our house
      the pension delay: the state has stopped paying what it owes me
      the move abroad: my youngest daughter has emigrated to Canada
    phrases:
      fact: [I served on the bench for thirty years, I reside in Ibadan, I have nine grandchildren, I read law in Lagos,
        my wife was a headmistress, I am a warden at the cathedral]
      good: [my granddaughter was called to the bar, we celebrated our wedding anniversary,
        the university invited me to lecture, my former clerk paid us a visit, our mango tree gave a fine crop]
      coping: [I read the psalms to steady myself, I take a turn around the compound, I play draughts with my neighbour]
      protective: [my faith sustains me, my wife is my closest counsel, my children are very attentive]

  cafe-owner:
    background: An Australian woman of 52 who runs a cafe in Hobart with her wife and has a grown-up stepson.
    manner: open
    style: hedging
    split: dev
    prominent: [appetite, mood]
    events:
      the rent rise: the landlord doubled what we pay
      the fire: our kitchen was gutted by an electrical fault
      the resignation: my head cook walked out without notice
      the tax audit: the government is going through all our books
      the funeral: we buried my father in the winter
    phrases:
      fact: [I run a cafe near the waterfront, my wife does the accounts, I have a stepson in Melbourne,
        I used to be a pastry chef, we employ five people, I moved to Hobart in my thirties]
      good: [the local paper gave us a lovely review, my stepson came over for my birthday,
        we paid off the coffee machine, a regular brought me flowers, we adopted a greyhound]
      coping: [I go bushwalking to get some perspective, I throw pots at a community studio,
        I make a list and tackle one thing]
      protective: [my wife and I face things together, the other traders would always help out,
        my staff are like family to me]

  software-tester:
    background: A nonbinary American of 28 who tests software from home in Portland and lives with a partner.
    manner: open
    style: casual
    split: test
    prominent: [concentration, interest]
    events:
      the layoffs: my company let half my team go
      the eviction notice: our landlord told us to get out
      the family argument: my dad and I had a huge fight
      the vet bill: our cat needed really expensive surgery
      the scam: a fake bank caller took my savings
    phrases:
      fact: [I test apps for a living, my office is our spare room, I live in Portland with my partner,
        we've got two cats, I grew up in Idaho, I taught myself to code]
      good: [we scored tickets to my favorite band, my bug report earned me a bonus,
        my partner threw me a surprise party, our trivia team finally won, I found a great couch for free]
      coping: [I hit the climbing gym to reset, I sketch comics about my day, I put my phone away and go outside]
      protective: [my partner is totally in my corner, my board game crew checks in on me, my aunt accepts me as I am]

  sheep-farmer:
    background: An Australian man of 58 who runs the family sheep farm in New South Wales with his wife.
    manner: terse
    style: plain
    prominent: [fatigue, mood]
    events:
      the drought: our dams dried up and the feed ran out
      the bushfire: we lost the shearing shed in a blaze
      the loan refusal: the bank won't lend us any more
      the price crash: our wool sold for next to nothing
      the dog attack: a wild pack killed thirty of my lambs
    phrases:
      fact: [I run two thousand sheep, the farm was my grandfather's, town is an hour away, I have two grown daughters,
        I keep three kelpies, my wife drives the school bus]
      good: [we got an inch of rain, my ram won at the show, the new fence is finished, my daughter had a baby girl,
        the old tractor is running again]
      coping: [I tinker in the workshop, I ride out along the creek, I ring a mate for a yarn]
      protective: [my wife stands by me, the neighbours pitch in when asked, I want to hand the place on]

  apprentice-electrician:
    background: A Scottish man of 18 who is an apprentice electrician in Glasgow and lives with his mum and brother.
    manner: terse
    style: casual
    prominent: [interest, sleep]
    events:
      the failed assessment: I didn't pass my wiring practical
      the divorce: my mum and dad split up for good
      the mugging: two guys jumped me and took my phone
      the written warning: my boss disciplined me over a botched job
      the breakup: my girlfriend dumped me by text
    phrases:
      fact: [I'm training to be a sparky, I stay with my mum in Glasgow, I've got a wee brother,
        I do college on Fridays, I get a lift in the work van, I left school at sixteen]
      good: [I passed my driving test, my team won the derby, I bought my own tools, the gaffer praised my work,
        my pals booked us a holiday]
      coping: [I play five-a-side to blow off steam, I lift weights in the garage, I take the bike out for a spin]
      protective: [my mum's always there for me, my wee brother looks up to me, my pals stick by me]

  army-veteran:
    background:
      An American woman of 46, once an army supply officer, who manages a depot in Texas and has a teenage son.
    manner: terse
    style: formal
    prominent: [sleep, concentration]
    events:
      the custody case: my former husband is suing to take our son
      the demotion: I was removed from my senior post
      the hurricane: a storm tore the roof off our home
      the memorial service: a soldier from my old unit died of cancer
      the denied claim: the insurer refused to pay for my surgery
    phrases:
      fact: [I served twenty years in the army, I manage a freight depot, I have one teenage son,
        I was stationed in Germany twice, I live outside Houston, I hold a degree in logistics]
      good: [my son made the honor roll, the depot passed its safety review, my unit held a reunion,
        I made the last payment on my truck, my deputy earned a promotion]
      coping: [I run three miles to settle my mind, I do a breathing drill, I volunteer at the food bank]
      protective: [my son is my first priority, I can rely on those I served with, my chaplain remains a good friend]

  tailor:
    background: A Nigerian woman of 37 who has a tailoring stall in Kano and three children with her husband, a driver.
    manner: terse
    style: plain
    split: dev
    prominent: [self_esteem, appetite]
    events:
      the demolition: the council pulled down our row of stalls
      the cancelled order: my biggest customer withdrew and never paid
      the road accident: my husband's lorry overturned on the highway
      the fee increase: the school now charges twice as much
      the robbery: men carried off my best sewing machine
    phrases:
      fact: [I sew clothes at the market, I have three children, my husband drives a lorry, we live in Kano,
        my aunt taught me the trade, I have one apprentice]
      good: [a bride loved the dress I made, my daughter came first in her class, my turn came in our savings group,
        my brother visited for Sallah, we got a new water tank]
      coping: [I pray and it calms me, I embroider caps for myself to relax, I walk over to my aunt's for advice]
      protective: [I put my trust in God, the market women help each other, I want to see my children educated]

  retired-postman:
    background: A Welsh man of 79, a retired postman and widower, who lives in a bungalow near his daughter.
    manner: terse
    style: plain
    split: test
    prominent: [moving, interest]
    events:
      the fall: I slipped on ice and broke my wrist
      the eye test: the optician said I must stop driving
      the club closure: they shut our bowling green for good
      the loss of my dog: our old terrier had to be put down
      the rogue builder: a roofer took my money and vanished
    phrases:
      fact: [I delivered the post for forty years, I live in a bungalow, my daughter is two streets away,
        I was born in the valleys, I have an allotment, I was married for fifty years]
      good: [my leeks took first prize, my grandson took me to the rugby, the robins nested in my shed,
        I won a hamper in the raffle, an old workmate came to tea]
      coping: [I dig the plot to sort my thoughts, I sing with the male voice choir, I mend clocks to keep busy]
      protective: [my daughter keeps an eye on me, the chapel folk are good to me, I have a great-grandchild on the way]

  bank-officer:
    background:
      An Indian woman of 39, a bank officer in Chennai, who lives with her husband, daughter and parents-in-law.
    manner: masking
    style: formal
    prominent: [mood, concentration]
    events:
      the transfer: I have been posted to a distant branch
      the missed promotion: a junior colleague was given the post I wanted
      the stroke: my father-in-law was suddenly paralysed on one side
      the inquiry: head office is investigating a loan I approved
      the property quarrel: my brother has claimed our parents' house
    phrases:
      fact: [I am an officer at a national bank, we live with my husband's parents, I have a daughter of eleven,
        I commute by the metro, I hold a degree in commerce, I was brought up in Madurai]
      good: [my daughter gave her first dance recital, our branch received a service award,
        we attended a splendid family wedding, I cleared my professional examination,
        my college friend visited from Singapore]
      coping: [I practise yoga on the terrace, I play the veena to compose myself, I walk to the temple for some quiet]
      protective: [my daughter is my greatest joy, my husband supports my career, I can confide in my elder sister]

  new-father:
    background: An Irish man of 31 who drives a bus in Dublin and rents a house with his partner and their baby.
    manner: masking
    style: plain
    prominent: [fatigue, interest]
    events:
      the house sale: our landlord is putting us out
      the hospital stay: our baby was admitted with a chest infection
      the collision: a van ran into my bus
      the assault: a passenger punched me at work
      the creche closure: we lost our only childcare place
    phrases:
      fact: [I drive a bus across Dublin, we have a baby daughter, my partner is a hairdresser,
        we rent on the north side, I used to be a barman, my parents live in Wexford]
      good: [the baby said her first word, I got the route I asked for, my partner said yes when I proposed,
        a passenger wrote in to thank me, our club won the county final]
      coping: [I push the buggy round the park, I go for a dip in the sea, I hit a ball against the wall at the club]
      protective: [I want to watch my daughter grow up, my partner and I are a good team,
        the lads at the depot are loyal]

  church-organist:
    background:
      An English woman of 68, a retired librarian who plays the organ at her parish church and lives with her husband.
    manner: masking
    style: formal
    split: dev
    prominent: [appetite, moving]
    events:
      the care home decision: my husband must move into residential nursing
      the parish merger: our church is to be closed
      the estrangement: my son has broken off all contact
      the subsidence: large cracks have opened in our cottage walls
      the biopsy: the doctors found a lump and are testing it
    phrases:
      fact: [I was the county librarian, I play the organ at our parish church, we have a cottage in Norfolk,
        my husband was a surveyor, I have a son and a daughter, I studied music at Durham]
      good: [the choir sang beautifully at Easter, my roses were admired at the fete, my goddaughter has had twins,
        I was given a rare first edition, a pupil of mine gained a distinction]
      coping: [I work through a fugue to calm myself, I write long letters to an old friend,
        I go birdwatching on the marshes]
      protective: [the congregation is a great support, my daughter is wonderfully dependable,
        prayer has always been my anchor]

  junior-lawyer:
    background:
      A Nigerian woman of 26 in her first post at a Lagos law firm, single and paying her brothers' school fees.
    manner: masking
    style: hedging
    split: test
    prominent: [self_esteem, sleep]
    events:
      the lost case: the judge ruled against my first client
      the broken engagement: my fiance called off our wedding
      the appraisal: a senior partner said I may be let go
      the salary delay: the firm has not paid us since March
      the operation: my mother was rushed in for emergency surgery
    phrases:
      fact: [I am an associate at a law firm, I rent a small place in Yaba, I help with my brothers' school fees,
        my family is in Enugu, I mostly draft contracts, I take the ferry to the office]
      good: [my article was accepted by a journal, my brother got into university,
        I was a bridesmaid for my best friend, a client asked for me by name, I bought my first car]
      coping: [I go to a dance class to loosen up, I keep a gratitude journal, I cook a big pot of soup to unwind]
      protective: [my fellowship group prays with me, my mentor takes time for me, my brothers are counting on me]

  taxi-driver:
    background: A Londoner of 55 who drives a black cab, has married twice and has a story about every street.
    manner: rambling
    style: casual
    prominent: [sleep, appetite]
    events:
      the licence review: the council might take my badge away
      the repair bill: my cab's engine blew up miles from home
      the tax demand: I got told I owe thousands
      the row: my eldest and I had a blazing argument
      the funeral: we buried my oldest mate in June
    phrases:
      fact: [I drive a black cab, I've been married twice, I was born over a pub in Hackney, I've got four grown kids,
        my dad was a cabbie too, we live out in Essex now]
      good: [I had a film star in the back, a tourist tipped me fifty quid, my youngest got her first flat,
        we had a cracking week in Spain, my darts team went top of the league]
      coping: [I take my rods down the canal, I have a natter at the cabmen's shelter,
        I polish the cab with the radio on]
      protective: [my missus is my rock, the other cabbies would never see me stuck, I live for my grandkids]

  retired-seamstress:
    background: An American woman of 82, a retired seamstress and widow in rural Georgia, who knows everyone in town.
    manner: rambling
    style: plain
    prominent: [moving, fatigue]
    events:
      the broken hip: I fell on the porch steps and needed surgery
      the tornado: a big wind took down my barn
      my sister's passing: I lost the last of my siblings
      the move: my children made me give up my house
      the phone swindle: a caller tricked me out of my savings
    phrases:
      fact: [I made wedding gowns for fifty years, I was raised on a peanut farm, I have eleven grandchildren,
        my late husband worked for the railroad, I have lived in Georgia all my life, I keep a few hens]
      good: [my quilt won a ribbon at the fair, the whole family came for Thanksgiving,
        my pecan tree did well this year, my grandson fixed up my swing, the church gave me a birthday supper]
      coping: [I piece quilts to quiet my mind, I sing hymns while I do the dishes, I tend the tomatoes in my pots]
      protective: [the Lord has always seen me through, the ladies from church look in on me,
        my grandbabies need their granny]

  history-lecturer:
    background: An Indian man of 62 who lectures in history in Kolkata, is married and has a son living overseas.
    manner: rambling
    style: formal
    prominent: [concentration, interest]
    events:
      the forced retirement: the college has ordered me to step down
      the rejected manuscript: my publisher turned down ten years of work
      the monsoon damage: rainwater ruined most of my library
      the accusation: a colleague claims that I copied his research
      my wife's illness: the doctors say her kidneys are failing
    phrases:
      fact: [I lecture in modern history, I live in my ancestral house in Kolkata, my son is a chemist in Toronto,
        my wife translates novels, I collect old railway maps, my thesis concerned the jute trade]
      good: [a former student dedicated her book to me, I found a rare map at the book fair,
        my son came home for the festival, my lecture drew a full hall, the archive granted me a fellowship]
      coping: [I stroll around the lake to reflect, I recite poetry aloud,
        I debate with old friends at the coffee house]
      protective: [my wife has been my lifelong companion, my students give meaning to my work,
        my circle of friends is steadfast]

  care-worker:
    background:
      A man of 48 from the Philippines who is a care worker in Cork and sends money home to his wife and daughters.
    manner: rambling
    style: hedging
    split: dev
    prominent: [fatigue, self_esteem]
    events:
      the visa problem: my work permit renewal was turned down
      the typhoon: a storm flattened our house back home
      the cut in hours: the agency took away half my shifts
      the death at work: a resident I was close to passed away
      the cancelled trip: I had to miss my daughter's graduation
    phrases:
      fact: [I work in a nursing home in Cork, my wife and daughters are in Cebu, I used to be a ship's steward,
        I rent a room from an older couple, I came to Ireland six years ago, I speak three languages]
      good: [the residents voted me carer of the year, my parcel reached home for Christmas,
        my eldest passed her board exam, I found a shop that sells our fruit, my landlady knitted me a jumper]
      coping: [I sing karaoke with friends, I video call home and talk things over,
        I join a basketball game at the parish hall]
      protective: [everything I do is for my girls, our Filipino community is very close,
        going to Mass gives me strength]

  festival-organiser:
    background:
      An Australian woman of 64 who directs a small arts festival in Adelaide, is divorced and has a grown-up daughter.
    manner: rambling
    style: formal
    split: test
    prominent: [mood, appetite]
    events:
      the funding cut: the government withdrew our entire grant
      the board dispute: the trustees are trying to replace me
      the washout: heavy rain wrecked our opening weekend
      the newspaper story: a journalist printed false claims about me
      my mother's death: we lost her shortly before her ninetieth birthday
    phrases:
      fact: [I direct a small arts festival, I began my career as a stage manager, I live in the Adelaide Hills,
        my daughter is a marine biologist, my parents came out from Greece, I spent a decade in Paris]
      good: [a wonderful cellist accepted our invitation, my daughter took me to see the reef,
        the city presented me with a medal, we pressed our first olive oil, the old theatre has reopened]
      coping: [I paint watercolours to restore myself, I attend a tai chi class, I prune the olive trees while I think]
      protective: [my daughter and I are devoted to each other, my cousins would never let me down,
        I believe deeply in what I do]

  police-sergeant:
    background:
      An English man of 49, a police sergeant in Manchester with a wife and two teenagers, who values his privacy.
    manner: guarded
    style: plain
    prominent: [sleep, mood]
    events:
      the misconduct hearing: I was called before a disciplinary panel
      the pile-up: I was first on scene at a fatal crash
      the affair: I found out my wife was seeing someone
      the stabbing: a suspect attacked my colleague with a knife
      the expulsion: my son was thrown out of school
    phrases:
      fact: [I am a police sergeant, I joined the force at twenty, I have two teenagers,
        we live on the edge of Manchester, my wife works in a pharmacy, I own an old motorbike]
      good: [my team got a commendation, my daughter got into sixth form, we found a missing child safe,
        the loft conversion is done, I was best man for a friend]
      coping: [I go fell walking, I train at a boxing gym, I do woodwork in the shed]
      protective: [my kids come before anything, my old inspector is someone I trust, my brother is only down the road]

  warehouse-picker:
    background: An American woman of 23 who works in a warehouse in Nevada and is raising a young son on her own.
    manner: guarded
    style: casual
    prominent: [self_esteem, fatigue]
    events:
      the repossession: the lender came and took my car
      the write-up: my supervisor blamed me for a missing shipment
      the court date: my ex is fighting me over child support
      the break-in: somebody kicked my door down and robbed us
      the arrest: the cops picked up my little brother
    phrases:
      fact: [I pack orders at a warehouse, my son is four, it's just the two of us at home, I rent an apartment in Reno,
        I'm certified on the forklift, my grandma raised me]
      good: [my kid learned to write his name, I got a dollar raise, I finished my high school diploma,
        we spent a day at the lake, my coworker gave us a bunk bed]
      coping: [I dance around the kitchen with my kid, I skate at the park to cool off, I write lyrics in a notebook]
      protective: [my little guy is everything to me, my grandma's got my back, my neighbor helps out with no questions]

  pharmacist:
    background:
      A Nigerian man of 35 who runs a pharmacy in Abuja, is newly married and keeps family matters within the family.
    manner: guarded
    style: hedging
    prominent: [appetite, concentration]
    events:
      the seizure of stock: customs officers impounded my whole shipment
      the miscarriage: my wife and I lost our baby
      the betrayal: my business partner ran off with our money
      the kidnapping: gunmen held my uncle for ransom
      the rent demand: the shop owner wants two years upfront
    phrases:
      fact: [I run a small pharmacy, I got married last year, we live in Abuja, I am the first son in my family,
        I studied in Zaria, my wife is a civil servant]
      good: [a clinic gave us a supply contract, we installed solar panels at the shop,
        my sister finished her youth service, my parents came to see our new home,
        an old customer came back to thank me]
      coping: [I jog around the estate, I play table tennis to relax, I write out a plan when problems come]
      protective: [my wife understands me, my faith keeps me grounded, my old classmates are there if I ask]

  accountant:
    background:
      An Indian man of 29 who works as an accountant in Sydney, lives alone and prefers to keep work and home apart.
    manner: guarded
    style: casual
    split: dev
    prominent: [interest, concentration]
    events:
      the restructure: my firm is scrapping my whole department
      the investment loss: my shares dropped to almost nothing
      the ultimatum: my parents told me to marry or come home
      the knee injury: I tore a ligament playing squash
      the defect notice: our apartment block was declared unsafe
    phrases:
      fact: [I do tax returns for small businesses, I've got a studio in Sydney, my folks are in Jaipur,
        I came over for uni, I'm an only child, I catch the train into the city]
      good: [I got my permanent residency, I won a local chess tournament, a mate took me whale watching,
        I nailed my mum's dal recipe, my boss gave me a bigger client]
      coping: [I take my camera along the coast, I solve chess puzzles to switch off, I do laps at the ocean pool]
      protective: [my cousin's just a call away, my uni mates are solid, I've got plans I want to see through]

  dairy-vet:
    background:
      An Irish woman of 57, a farm vet in Tipperary, who is single and shares the family home with her elderly father.
    manner: guarded
    style: hedging
    split: test
    prominent: [fatigue, moving]
    events:
      the outbreak: a whole herd I look after was culled
      the takeover: a big chain bought out our practice
      the shoulder injury: a bull crushed me against a gate
      the inheritance row: my brothers are contesting our mother's will
      the negligence claim: a farmer is suing me over a dead mare
    phrases:
      fact: [I am a large animal vet, I share the home place with my father, I cover most of south Tipperary,
        I never married, I qualified in Dublin, I keep two ponies]
      good: [I delivered healthy twin calves, my niece got a place in veterinary college, my father turned ninety,
        we took on a very able graduate, my bees gave plenty of honey]
      coping: [I ride out over the fields, I split firewood to work things off, I go set dancing in the next parish]
      protective: [my father depends on me, I have one friend I can tell anything, my niece and I are very close]
