/* The rules of the vote: majorities, notices, fair ends and fouls. Both models include them.
 *
 * A set of machines is a bit mask. The runner defines MACHINES, ROUNDS, STEPS and OFF, the rules to do without.
 */

#define LATE_VOTE       1     /* Foul: a vote that passes over a head which its author signed on. */
#define TWO_PROPOSALS   2     /* Foul: two proposals in one round. */
#define LEAVER_SIGNS    4     /* Foul: an entry or a countersignature beyond its author's notice. */
#define FAREWELL_RANK   8     /* A farewell ranks as the head that it makes. */
#define COUNTERSIGN     16    /* An end is fair only once half of the base has signed it. */
#define NOTICE_HEAD     32    /* In the round of its head, a notice counts only on that head and after it. */
#define NOTICE_BESIDE   64    /* On a log of a higher round, it counts anywhere. */
#define SHRINK          128   /* Fresh seals make the stayers the base. */
#define AWAIT_SEALS     256   /* Until then, those who were voted out stay in it. */
#define CLOSE           512   /* A machine that gives up waiting closes, and signs no notice. */
#define SETTLE          1024  /* An honest machine signs on a log only if that holds its latest vote. */
#define KEEP_BEST       2048  /* It never goes back to a head of lower rank. */

#define ON(rule) (!((OFF) & (rule)))

#define ALL ((1 << MACHINES) - 1)
#define BIT(machine) (1 << (machine))
#define HAS(set, machine) (((set) >> (machine)) & 1)
#define WITHIN(part, whole) (((part) & ~(whole)) == 0)
#define SIZE(set) (HAS(set, 0) + HAS(set, 1) + HAS(set, 2) + HAS(set, 3))
#define MAJORITY(part, whole) (2 * SIZE(part) > SIZE(whole))

/* A rank orders heads by round, then by step. It is never 0, which stands for none. */
#define RANK(round, step) (16 * (round) + (step) + 1)
#define ROUND_OF(rank) ((rank) / 16)
#define NOTICE_ON(rank) ((rank) | 255 * !ON(NOTICE_HEAD))  /* Without a head, it ranks above all. */
#define FAREWELL_ON(rank) ((rank) + ON(FAREWELL_RANK))

typedef Position {
    byte rank;
    byte playing;  /* The protocol's `active`, which is a keyword here. */
    byte base;
    bool unsealed;
    bool over
}

#define VALID(p, stayers, leavers) \
    (WITHIN((stayers) | (leavers), p.playing) && ((stayers) & (leavers)) == 0 && \
     ((stayers) == p.playing || MAJORITY(stayers, p.base & ~(leavers))))

#define FAIR(p, signers) (p.over && (!ON(COUNTERSIGN) || 2 * SIZE((signers) & p.playing) >= SIZE(p.base)))

inline open_table(p) {
    p.rank = RANK(0, 0); p.playing = ALL; p.base = ALL
}

inline copy(to, from) {
    to.rank = from.rank; to.playing = from.playing; to.base = from.base;
    to.unsealed = from.unsealed; to.over = from.over
}

inline after_entries(p) {
    p.rank++;
    p.base = (p.unsealed && ON(SHRINK) -> p.playing : p.base);
    p.unsealed = false
}

inline after_farewell(p, machine) {
    p.rank++;
    p.playing = p.playing & ~BIT(machine);
    p.base = p.base & ~BIT(machine)
}

inline after_vote(p, round, stayers, leavers) {
    p.rank = 16 * round + p.rank % 16 + 1;
    p.unsealed = p.unsealed || stayers != p.playing;
    p.playing = stayers;
    p.base = (ON(AWAIT_SEALS) -> p.base & ~leavers : stayers)
}

/* All that the fouls need to know of a set of one machine's statements. */
typedef Dossier {
    byte marked[ROUNDS + 2];    /* By the log's round: the highest rank of an entry or a countersignature. */
    byte voted_on[ROUNDS + 2];  /* By the vote's round: the rank of its head, */
    byte proposal[ROUNDS + 2];  /* and a number that only equal proposals share. */
    byte left_on;               /* The lowest rank that a notice names. */
    byte fouls
}

#define CONVICTED(d) ((d.fouls & ~(OFF)) != 0)

hidden byte fr, fm;

inline foul_if(d, condition, kind) {
    d.fouls = d.fouls | ((condition) -> kind : 0)
}

inline find_fouls(d) {
    for (fr : 0 .. ROUNDS + 1) {
        for (fm : 0 .. fr - 1) {
            foul_if(d, d.voted_on[fr] && d.voted_on[fr] < d.marked[fm], LATE_VOTE)
        }
        foul_if(d, d.left_on && d.marked[fr] > d.left_on, LEAVER_SIGNS)
    }
}

inline file_mark(d, at) {
    d.marked[ROUND_OF(at)] = ((at) > d.marked[ROUND_OF(at)] -> (at) : d.marked[ROUND_OF(at)])
}

inline file_vote(d, round, at, number) {
    foul_if(d, d.voted_on[round] && d.proposal[round] != number, TWO_PROPOSALS);
    d.voted_on[round] = (d.voted_on[round] && d.voted_on[round] < at -> d.voted_on[round] : at);
    d.proposal[round] = number
}

inline file_notice(d, at) {
    d.left_on = (d.left_on && d.left_on < at -> d.left_on : at)
}

/* Any set of up to four machines. */
inline pick_set(set) {
    if
    :: set = 0 :: set = 1 :: set = 2 :: set = 3
#if MACHINES > 2
    :: set = 4 :: set = 5 :: set = 6 :: set = 7
#endif
#if MACHINES > 3
    :: set = 8 :: set = 9 :: set = 10 :: set = 11 :: set = 12 :: set = 13 :: set = 14 :: set = 15
#endif
    fi
}
