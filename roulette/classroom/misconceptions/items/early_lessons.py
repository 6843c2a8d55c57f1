"""The misconceptions that lessons 1 to 4 treat."""

from roulette.classroom.misconceptions.items.misconception import Item, Misconception
from roulette.text.messages import message

EARLY_LESSONS = (
    Misconception(
        name="small-samples",
        lesson=1,
        belief=message("A small sample is as steady as a large one"),
        correction=message(
            "A share varies more in a small sample, so a small sample is more often far from the truth."
        ),
        forms=(
            Item(
                message(
                    "A huge jar holds thousands of beads. Half are red and half are white. Without looking, "
                    "Ana takes 10 beads and Ben takes 100. Who is more likely to find that at least 70% of "
                    "their beads are red?"
                ),
                (
                    message("Ana has the better chance."),
                    message("Ben has the better chance."),
                    message("They have an equal chance."),
                ),
                right=0,
                misconceived=2,
            ),
            Item(
                message(
                    "A huge sack holds thousands of seeds. Half give yellow flowers and half give blue. "
                    "Without looking, Kim takes 200 seeds and Raj takes 20. Who is more likely to find that "
                    "at least 65% of their seeds give yellow flowers?"
                ),
                (
                    message("Kim has the better chance."),
                    message("Raj has the better chance."),
                    message("They have an equal chance."),
                ),
                right=1,
                misconceived=2,
            ),
        ),
    ),
    Misconception(
        name="likely-means-certain",
        lesson=1,
        belief=message("A 70% chance means that it will happen"),
        correction=message(
            "Something with a 70% chance fails to happen 3 times in 10, so one result cannot show that "
            "the chance was wrong."
        ),
        forms=(
            Item(
                message(
                    "A computer gives a tennis player a 70% chance of winning her next match. She loses the "
                    "match. What does this tell you about the 70%?"
                ),
                (
                    message("It was wrong, because it meant that she would win."),
                    message("It should have been 50%, because she could win or lose."),
                    message("It may have been right, because she could still lose."),
                ),
                right=2,
                misconceived=0,
            ),
            Item(
                message(
                    "An app gives a train a 75% chance of arriving on time today. The train is late. What "
                    "does this tell you about the 75%?"
                ),
                (
                    message("It may have been right, because the train could still be late."),
                    message("It was wrong, because it meant that the train would be on time."),
                    message("It should have been 50%, because a train is on time or late."),
                ),
                right=0,
                misconceived=1,
            ),
        ),
    ),
    Misconception(
        name="equally-likely",
        lesson=2,
        belief=message("All results of chance are equally likely"),
        correction=message(
            "The pairs of numbers are equally likely, but the totals are not. More pairs make a total "
            "near the middle."
        ),
        forms=(
            Item(
                message(
                    "You roll two ordinary dice and add the two numbers. Which is more likely, a total of 8 "
                    "or a total of 11?"
                ),
                (
                    message("A total of 8 is more likely."),
                    message("A total of 11 is more likely."),
                    message("They are equally likely."),
                ),
                right=0,
                misconceived=2,
            ),
            Item(
                message(
                    "Two bags each hold five cards, numbered 1 to 5. You take one card from each bag "
                    "without looking, and add the two numbers. Which is more likely, a total of 3 or a "
                    "total of 6?"
                ),
                (
                    message("A total of 3 is more likely."),
                    message("A total of 6 is more likely."),
                    message("They are equally likely."),
                ),
                right=1,
                misconceived=2,
            ),
        ),
    ),
    Misconception(
        name="wins-more-often",
        lesson=2,
        belief=message("The choice that wins more often is better"),
        correction=message(
            "In the long run the expected value decides. It counts the size of each gain and loss, as "
            "well as its chance."
        ),
        forms=(
            Item(
                message(
                    "In the red game, you gain 2 points 9 times in 10, and otherwise you lose 25 points. In "
                    "the blue game, you gain 5 points 3 times in 10, and otherwise you lose 1 point. Which "
                    "game will probably give you more points after 1,000 turns?"
                ),
                (
                    message("The red game will."),
                    message("The blue game will."),
                    message("They will give about the same."),
                ),
                right=1,
                misconceived=0,
            ),
            Item(
                message(
                    "A green robot jumps 6 metres forward 3 times in 10, and otherwise it jumps 1 metre "
                    "back. A yellow robot jumps 3 metres forward 9 times in 10, and otherwise it jumps 30 "
                    "metres back. Which robot will probably be ahead after 1,000 jumps?"
                ),
                (
                    message("The green robot will."),
                    message("The yellow robot will."),
                    message("They will be about level."),
                ),
                right=0,
                misconceived=1,
            ),
        ),
    ),
    Misconception(
        name="spreads-add",
        lesson=3,
        belief=message("100 chance errors add up to 100 times one"),
        correction=message(
            "Independent errors partly cancel. Their variances add, so the spread of a total of 100 is 10 "
            "times the spread of one."
        ),
        forms=(
            Item(
                message(
                    "A machine fills bags of rice. It is right on average, but each bag is too heavy or too "
                    "light by chance, typically by 5 grams. No bag affects another. You weigh 100 bags "
                    "together. How far will the total typically be from what it should be?"
                ),
                (message("About 5 grams."), message("About 50 grams."), message("About 500 grams.")),
                right=1,
                misconceived=2,
            ),
            Item(
                message(
                    "A machine cuts tiles. It is right on average, but each tile is too long or too short "
                    "by chance, typically by 3 millimetres. No tile affects another. You lay 100 tiles end "
                    "to end. How far will the length typically be from what it should be?"
                ),
                (
                    message("About 300 millimetres."),
                    message("About 30 millimetres."),
                    message("About 3 millimetres."),
                ),
                right=1,
                misconceived=0,
            ),
        ),
    ),
    Misconception(
        name="other-result-is-due",
        lesson=4,
        belief=message("After a streak, the other result is due"),
        correction=message(
            "The tries are independent, so a streak does not change the chances on the next one."
        ),
        forms=(
            Item(
                message(
                    "A fair die has just shown an even number five times in a row. Which is more likely on "
                    "the next roll, an odd number or an even number?"
                ),
                (
                    message("An odd number is more likely."),
                    message("An even number is more likely."),
                    message("They are equally likely."),
                ),
                right=2,
                misconceived=0,
            ),
            Item(
                message(
                    "A bag holds one green ball and one yellow ball. Each time, you take a ball without "
                    "looking, put it back and shake the bag. You have just had green six times in a row. "
                    "Which is more likely next time, green or yellow?"
                ),
                (
                    message("Green is more likely."),
                    message("Yellow is more likely."),
                    message("They are equally likely."),
                ),
                right=2,
                misconceived=1,
            ),
        ),
    ),
)
