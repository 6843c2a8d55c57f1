"""The misconceptions that lessons 5 to 9 treat."""

from roulette.classroom.misconceptions.items.misconception import Item, Misconception
from roulette.text.messages import message

LATER_LESSONS = (
    Misconception(
        name="system-beats-the-edge",
        lesson=5,
        belief=message("A clever system can beat an unfair game"),
        correction=message(
            "Every turn loses on average, whatever is risked. Most people finish just ahead, but the few "
            "large losses outweigh that."
        ),
        forms=(
            Item(
                message(
                    "In a board game you win 4 turns in 10, by chance. A win gains the points that you "
                    "risked, and a loss loses them. Sam starts with 100 points and risks 1. He doubles his "
                    "risk after each loss, and stops when he wins or has too few points to go on. If "
                    "thousands of people did this, what would their average final score be?"
                ),
                (
                    message("It would be more than 100 points."),
                    message("It would be 100 points."),
                    message("It would be less than 100 points."),
                ),
                right=2,
                misconceived=0,
            ),
            Item(
                message(
                    "In a computer game you win 9 turns in 20, by chance. A win gains the stars that you "
                    "risked, and a loss loses them. Eva starts with 200 stars and risks 2. She doubles her "
                    "risk after each loss, and stops when she wins or has too few stars to go on. If "
                    "thousands of people did this, what would their average final score be?"
                ),
                (
                    message("It would be less than 200 stars."),
                    message("It would be 200 stars."),
                    message("It would be more than 200 stars."),
                ),
                right=0,
                misconceived=2,
            ),
        ),
    ),
    Misconception(
        name="passing-proves-fair",
        lesson=6,
        belief=message("Passing a test proves that it is fair"),
        correction=message(
            "A small bias usually passes a short test too. Finding no evidence of a bias does not show "
            "that there is none."
        ),
        forms=(
            Item(
                message(
                    "Mia wants to know whether a coin is fair. She tosses it 40 times and gets 22 heads. A "
                    "statistical test finds no evidence that the coin is unfair. What has she found out?"
                ),
                (
                    message("The coin is fair, because it passed the test."),
                    message("The coin could be fair or a little unfair."),
                    message("The coin is unfair, because she did not get 20 heads."),
                ),
                right=1,
                misconceived=0,
            ),
            Item(
                message(
                    "Tom wants to know whether a die is fair. He rolls it 60 times and gets 12 sixes. A "
                    "statistical test finds no evidence that the die is unfair. What has he found out?"
                ),
                (
                    message("The die is unfair, because he did not get 10 sixes."),
                    message("The die is fair, because it passed the test."),
                    message("The die could be fair or a little unfair."),
                ),
                right=2,
                misconceived=1,
            ),
        ),
    ),
    Misconception(
        name="conjunction",
        lesson=7,
        belief=message("Two things together can be likelier than one"),
        correction=message(
            "Whenever both things happen, the one thing happens. It can also happen in other ways, so it "
            "is the more likely."
        ),
        forms=(
            Item(
                message(
                    "Noor is the fastest runner in her school, and she has a race on Friday. Which of these "
                    "is more likely?"
                ),
                (
                    message("She finishes last."),
                    message("She hurts her ankle and finishes last."),
                    message("They are equally likely."),
                ),
                right=0,
                misconceived=1,
            ),
            Item(
                message(
                    "Omar is almost always early for school, and he has school on Monday. Which of these is "
                    "more likely?"
                ),
                (
                    message("His bus breaks down and he arrives late."),
                    message("He arrives late."),
                    message("They are equally likely."),
                ),
                right=1,
                misconceived=0,
            ),
        ),
    ),
    Misconception(
        name="base-rate",
        lesson=7,
        belief=message("A good test’s alarm is nearly always right"),
        correction=message(
            "When the thing is rare, most alarms are false. The chance of an alarm given a fault is not "
            "the chance of a fault given an alarm."
        ),
        forms=(
            Item(
                message(
                    "In a factory, 1 phone in 100 is faulty. A scanner beeps for 90% of the faulty phones, "
                    "and also for 10% of the good phones. It has just beeped for a phone. What is the "
                    "chance that this phone is faulty?"
                ),
                (message("About 8%."), message("About 50%."), message("About 90%.")),
                right=0,
                misconceived=2,
            ),
            Item(
                message(
                    "In a museum, 1 painting in 50 is a fake. A test gives a warning for 85% of the fakes, "
                    "and also for 15% of the real paintings. It has just given a warning for a painting. "
                    "What is the chance that this painting is a fake?"
                ),
                (message("About 85%."), message("About 50%."), message("About 10%.")),
                right=2,
                misconceived=0,
            ),
        ),
    ),
    Misconception(
        name="wait-gets-shorter",
        lesson=8,
        belief=message("A long wait brings success nearer"),
        correction=message(
            "The tries have no memory. After any number of failures, the average wait from now on is what "
            "it was at the start."
        ),
        forms=(
            Item(
                message(
                    "Each packet of cereal has a 1 in 10 chance of holding a toy, whatever the other "
                    "packets hold. On average, it takes 10 packets to find a toy. Jo has opened 7 packets "
                    "and found none. On average, how many more will she need?"
                ),
                (
                    message("She will need 3 more."),
                    message("She will need 7 more."),
                    message("She will need 10 more."),
                ),
                right=2,
                misconceived=0,
            ),
            Item(
                message(
                    "Each shell on a beach has a 1 in 20 chance of hiding a crab, whatever the other shells "
                    "hide. On average, it takes 20 shells to find a crab. Lee has lifted 15 shells and "
                    "found none. On average, how many more will he need?"
                ),
                (
                    message("He will need 20 more."),
                    message("He will need 15 more."),
                    message("He will need 5 more."),
                ),
                right=0,
                misconceived=2,
            ),
        ),
    ),
    Misconception(
        name="share-of-population",
        lesson=9,
        belief=message("A larger population needs a larger sample"),
        correction=message(
            "The accuracy of a random sample depends on its own size. The size of a much larger "
            "population hardly matters."
        ),
        forms=(
            Item(
                message(
                    "A town has 50,000 people and a country has 5 million. In each place, about half of the "
                    "people own a bicycle. To estimate the exact share, a survey asks 1,000 people at "
                    "random in each place. Which estimate is likely to be more accurate?"
                ),
                (
                    message("The town’s, by a long way."),
                    message("The country’s, by a long way."),
                    message("They are about equally accurate."),
                ),
                right=2,
                misconceived=0,
            ),
            Item(
                message(
                    "A lake has 2 million fish and a pond has 20,000. In each place, about half of the fish "
                    "are female. To estimate the exact share, a scientist checks 500 fish at random in each "
                    "place. Which estimate is likely to be more accurate?"
                ),
                (
                    message("The lake’s, by a long way."),
                    message("The pond’s, by a long way."),
                    message("They are about equally accurate."),
                ),
                right=2,
                misconceived=1,
            ),
        ),
    ),
)
