/* A table of honest machines and at most one cheat, on a network that may lose, delay or split anything.
 *
 * A step, once made, is a fact that any machine may learn at any later time, or never. So an honest machine may act on
 * any head that ranks no lower than the last that it acted on, and a crash is a machine that takes no turn. The cheat
 * has no state: its signature is to be had for anything.
 *
 * An honest machine's statements come in the order of their rounds and ranks. So any run can be reordered to make
 * each step's signers sign together, and the votes complete in the order of their rounds. Only statements that
 * complete nothing are made alone.
 *
 * The runner defines CHEAT, a set, HEADS, and CHECK, the promises to assert.
 */

#include "rules.pml"

#define ONE_RESULT      1   /* Two fair records with different results convict the cheat. */
#define NO_LATE_VOTE    2   /* The same, but only where the cheat made the second result with a late vote. */
#define NO_FRAMING      4   /* An honest machine's statements hold no foul. */
#define PLACES_STAND    8   /* No vote uses a notice to undo a step that the leaver had been shown. */
#define GOES_ON         16  /* A majority on the best log can drop the rest, and make an end fair. */
#define NO_FORFEIT      32  /* Of two machines, the one that gives up waiting is never dropped. */

#define CHECKS(promise) ((CHECK) & (promise))
#define HONEST (ALL & ~(CHEAT))

#define MOVE 1
#define SEALS 2
#define FAREWELL 3
#define VOTE 4

typedef Head {
    byte parent;
    byte kind;
    byte signers;
    byte leavers;
    byte line;    /* This head and its ancestors, as a set. */
    byte result;  /* The head at which its game ended. */
    byte ends;    /* The honest machines that have countersigned it. */
}

Head head[HEADS];
Position at[HEADS];
byte heads = 1;
byte last_round;

byte best[MACHINES];   /* The last head that an honest machine acted on. */
byte voted[MACHINES];  /* The round of its latest vote. */
byte left, gave_up;    /* Those that signed a notice, which names `best`, and those that tired of waiting. */
Dossier dossier;

byte h, signers, leavers, round, who;
bool ending, allowed;

Dossier exhibit;
Position next;
hidden byte m, i, j, k, top, present, gone;

#define new heads
#define MARK(step, rank) ((rank) + ((step) == FAREWELL) * ON(FAREWELL_RANK))
#define HAS_ROOM (heads < HEADS && at[h].rank % 16 <= STEPS)
#define MAX(a, b) ((a) > (b) -> (a) : (b))

#define MAY_ACT(m) (HAS(at[h].playing & ~left & ~gave_up, m) && (!ON(KEEP_BEST) || at[h].rank >= at[best[m]].rank))
#define MAY_MARK(m) (MAY_ACT(m) && (!ON(SETTLE) || voted[m] <= ROUND_OF(at[h].rank)))
#define MAY_VOTE(m) (MAY_ACT(m) && round > voted[m] && round > ROUND_OF(at[h].rank))

#define LEFT_ON(m) ROUND_OF(at[best[m]].rank)
#define COUNTS(m, on) (HAS(left, m) && \
    (HAS(head[on].line, best[m]) || \
     (ON(NOTICE_BESIDE) || !ON(NOTICE_HEAD)) && ROUND_OF(at[on].rank) > LEFT_ON(m) || \
     !ON(NOTICE_HEAD) && ROUND_OF(at[on].rank) == LEFT_ON(m)))

#define EACH_HONEST(set, test) ( \
    (!HAS((set) & HONEST, 0) || test(0)) && (!HAS((set) & HONEST, 1) || test(1)) && \
    (!HAS((set) & HONEST, 2) || test(2 % MACHINES)) && (!HAS((set) & HONEST, 3) || test(3 % MACHINES)))
#define MAY_CARRY(m) COUNTS(m, h)

/* Honest machines are alike, so one dossier stands for all. */
#define FILING(m) (CHECKS(NO_FRAMING) && (m) == 0)

inline sign_marks(set, mark) {
    for (m : 0 .. MACHINES - 1) {
        if
        :: HAS(set & HONEST, m) ->
            best[m] = h;
            if
            :: FILING(m) -> file_mark(dossier, mark); find_fouls(dossier)
            :: else
            fi
        :: else
        fi
    }
}

inline sign_votes(set) {
    for (m : 0 .. MACHINES - 1) {
        if
        :: HAS(set & HONEST, m) ->
            best[m] = h;
            voted[m] = round;
            if
            :: FILING(m) -> file_vote(dossier, round, at[h].rank, 1); find_fouls(dossier)
            :: else
            fi
        :: else
        fi
    }
}

inline grow(step) {
    head[new].parent = h;
    head[new].kind = step;
    head[new].signers = signers;
    head[new].leavers = leavers;
    head[new].line = head[h].line | BIT(new);
    head[new].result = (at[h].over -> head[h].result : (ending -> new : 0));
    copy(at[new], at[h]);
    at[new].over = at[h].over || ending;
    if
    :: step == VOTE -> after_vote(at[new], round, signers, leavers)
    :: step == FAREWELL -> after_farewell(at[new], who); best[who] = (HAS(HONEST, who) -> new : 0)
    :: else -> after_entries(at[new])
    fi;
    heads++
}

/* A head owes one step of entries. Only a cheat among its signers can make a second, and a farewell has one form. */
inline allow_entries(step) {
    allowed = EACH_HONEST(signers, MAY_MARK);
    for (i : 1 .. heads - 1) {
        if
        :: head[i].parent == h && head[i].kind != VOTE ->
            allowed = (signers & CHEAT) && step != FAREWELL && head[i].kind == step && head[i].signers == signers;
            break
        :: else
        fi
    }
    skip
}

inline entries(step) {
    d_step {
        allow_entries(step);
        if
        :: allowed && i < heads -> grow(step)  /* The honest entries are those of the first step. */
        :: allowed && i >= heads ->
            sign_marks(signers, MARK(step, at[h].rank));
            grow(step)
        :: else
        fi
    }
}

inline vote() {
    d_step {
        allowed = round >= last_round && round > ROUND_OF(at[h].rank) && VALID(at[h], signers, leavers) &&
            EACH_HONEST(signers, MAY_VOTE) && EACH_HONEST(leavers, MAY_CARRY) &&
            !(ending && (at[h].over || signers == at[h].playing));
        for (i : 1 .. heads - 1) {
            allowed = allowed && !(head[i].kind == VOTE && head[i].parent == h && head[i].signers == signers &&
                head[i].leavers == leavers && ROUND_OF(at[i].rank) == round)
        }
        if
        :: allowed ->
            for (m : 0 .. MACHINES - 1) {
                /* A machine that is not settled shows nothing new. */
                assert(!CHECKS(PLACES_STAND) || !HAS(leavers & HONEST, m) || voted[m] > LEFT_ON(m) ||
                    HAS(head[h].line, best[m]))
            }
            assert(!CHECKS(NO_FORFEIT) || WITHIN(gave_up, signers));
            sign_votes(signers);
            last_round = round;
            grow(VOTE)
        :: else
        fi
    }
}

inline leave() {
    best[who] = h;
    left = left | BIT(who);
    if
    :: FILING(who) -> file_notice(dossier, at[h].rank); find_fouls(dossier)
    :: else
    fi
}

/* The cheat's statements in the records that end at heads i and j, with the mildest notices that would do. */
inline put_together() {
    allowed = false;
    for (k : 1 .. heads - 1) {
        top = head[k].parent;
        if
        :: HAS(head[i].line | head[j].line, k) ->
            if
            :: head[k].leavers & CHEAT ->
                file_notice(exhibit, NOTICE_ON(at[top].rank))
            :: (head[k].signers & CHEAT) && head[k].kind == VOTE ->
                file_vote(exhibit, ROUND_OF(at[k].rank), at[top].rank, k)
            :: (head[k].signers & CHEAT) && head[k].kind != VOTE ->
                file_mark(exhibit, MARK(head[k].kind, at[top].rank));
                for (m : 1 .. k - 1) {  /* Two entries on one head. */
                    allowed = allowed ||
                        HAS(head[i].line | head[j].line, m) && head[m].parent == top && head[m].kind != VOTE
                }
            :: else
            fi;
            if
            :: (k == i || k == j) && !FAIR(at[k], head[k].ends) -> file_mark(exhibit, at[k].rank)
            :: else
            fi
        :: else
        fi
    }
    find_fouls(exhibit)
}

inline forget_exhibit() {
    for (k : 0 .. ROUNDS + 1) {
        exhibit.marked[k] = 0; exhibit.voted_on[k] = 0; exhibit.proposal[k] = 0
    }
    exhibit.left_on = 0; exhibit.fouls = 0
}

inline check_results() {
    for (i : 1 .. heads - 1) {
        for (j : 1 .. i - 1) {
            if
            :: FAIR(at[i], head[i].ends | CHEAT) && FAIR(at[j], head[j].ends | CHEAT) &&
               head[i].result != head[j].result ->
                put_together();
                assert(!CHECKS(ONE_RESULT) || allowed || CONVICTED(exhibit));
                assert(!CHECKS(NO_LATE_VOTE) || allowed || CONVICTED(exhibit) || !(exhibit.fouls & LATE_VOTE));
                forget_exhibit()
            :: else
            fi
        }
    }
    skip
}

/* Let any honest machines meet on a best head. If they are a majority of those who should count, one vote in a fresh
 * round is valid, and they alone make its head fair if it is an end. */
inline check_going_on() {
    top = 0;
    for (i : 1 .. heads - 1) {
        top = MAX(top, at[i].rank)
    }
    for (i : 0 .. heads - 1) {
        gone = left & at[i].playing;
        for (present : 1 .. ALL) {
            if
            :: at[i].rank >= top && WITHIN(present, at[i].playing & HONEST & ~left & ~gave_up) &&
               MAJORITY(present, (at[i].unsealed -> at[i].base : at[i].playing) & ~gone) ->
                j = 0;
                for (m : 0 .. MACHINES - 1) {
                    j = j | (HAS(gone, m) && COUNTS(m, i) -> BIT(m) : 0)
                }
                assert(VALID(at[i], present, j));
                copy(next, at[i]);
                after_vote(next, ROUNDS + 1, present, j);
                assert(!next.over || FAIR(next, present));
                copy(next, at[0])
            :: else
            fi
        }
    }
    skip
}

inline perhaps_end() {
    if
    :: ending = true
    :: skip
    fi
}

active proctype table() {
    d_step { open_table(at[0]); head[0].line = BIT(0); copy(next, at[0]) }
    do
    :: atomic {
        select (h : 0 .. heads - 1);
        if
        :: HAS_ROOM && !at[h].over && at[h].unsealed -> signers = at[h].playing; entries(SEALS)
        :: HAS_ROOM && !at[h].over && !at[h].unsealed -> signers = at[h].playing; perhaps_end(); entries(MOVE)
        :: HAS_ROOM ->
            pick_set(signers);
            pick_set(leavers);
            if
            :: VALID(at[h], signers, leavers) && WITHIN(leavers, left | CHEAT) -> select (round : 1 .. ROUNDS); perhaps_end(); vote()
            :: else
            fi
        :: select (who : 0 .. MACHINES - 1);
            signers = BIT(who);
            if
            :: HAS_ROOM && !at[h].over && !at[h].unsealed && HAS(at[h].playing, who) && signers != at[h].playing ->
                if
                :: perhaps_end(); entries(MOVE)
                :: entries(FAREWELL)
                fi
            :: HAS(HONEST, who) && MAY_MARK(who) && (at[h].over || FILING(who)) ->
                /* A countersignature, or an entry for a step that may never complete. */
                d_step { sign_marks(signers, at[h].rank); head[h].ends = head[h].ends | (at[h].over -> signers : 0) }
            :: HAS(HONEST, who) && MAY_ACT(who) ->
                select (round : 1 .. ROUNDS);
                if
                :: MAY_VOTE(who) -> d_step { sign_votes(signers); round = 0 }
                :: else
                fi
            :: HAS(HONEST, who) && MAY_ACT(who) -> d_step { leave() }
            :: HAS(HONEST, who) && MAY_ACT(who) && CHECKS(NO_FORFEIT) ->
                gave_up = gave_up | signers;
                if
                :: ON(CLOSE)
                :: else -> d_step { leave() }
                fi
            :: else
            fi
        fi;
        d_step {
            assert(!CONVICTED(dossier));
#if CHECKS(ONE_RESULT | NO_LATE_VOTE)
            check_results();
#endif
#if CHECKS(GOES_ON)
            check_going_on();
#endif
            h = 0; signers = 0; leavers = 0; round = 0; who = 0; ending = false; allowed = false
        }
    }
    od
}
