# What simulated people say in `madsa bench`. None of it is training text. Each then answers every question.
talk:
  - - Our cafe has been nearly empty since the roadworks started and I'm scared we won't make rent
    - I keep going over the numbers at night
    - my wife thinks we should sell but it was my dad's place
    - I haven't told the staff anything yet
  - - I finally passed my welding exam this morning!
    - my tutor said the last piece was the cleanest in the class
    - we're going for a curry on Friday to celebrate
    - after that I want to apply at the shipyard
  - - moved cities in september and i still dont know anybody here
    - i eat lunch in my car so i dont have to sit by myself in the canteen
    - weekends are the worst, i just scroll until its dark
    - i used to play five a side back home
  - - >-
      My mother's dementia has got much worse this winter, and between the night wandering, the forms and my own job I
      feel I am doing everything badly, while my brother rings once a month to tell me what I ought to be doing.
    - Yesterday she did not know who I was.
    - I snapped at her and I have felt dreadful about it ever since.
    - A neighbour sits with her on Thursdays, which is something.
  - - >-
      honestly not sure where to start, they changed my shifts again last month so now i never see the kids before bed and my
      back has been playing up and im just so tired all the time and snappy with everyone
    - yeah the money is the thing, we cant drop the overtime because the boiler went in november and we're still paying that off
    - i dont really talk to anyone about it, my wife has enough on with her mum being ill
    - i used to go fishing sundays but the rods havent been out the shed since june
  - - ok so i failed two modules and my parents think everything is going great and i feel sick every time they ring
    - i stopped going to lectures around week five and then it was too embarrassing to go back so i just stayed in my room
    - everyone else seems to have internships lined up and i cant even open my emails
    - i lie awake til like 4 and then sleep through the whole morning
answers: [most days I'd say, not really, two or three times, every single day, about half the time, only the odd day]
filler: thank you # Sent over and over to age a chat, since its reply is scripted and so is quick.
