/* Two fair records of one table with different results convict someone, however many machines are dishonest.
 *
 * The search writes one record and then the other, from the last head that they share. Each holds as few statements
 * as it validly can, and the mildest notices, since anything more could only add fouls. A conviction ends a search,
 * so finishing both records is the violation.
 */

#include "rules.pml"

#define ENTRIES 1

Position fork, here;
Dossier dossier[MACHINES];
byte record;  /* 1 or 2 */
short first;  /* The first step of record 1. */
byte stayers, leavers, round, who;

hidden byte m;

#define AT_FORK (here.rank == fork.rank)
#define HAS_ROOM (here.rank % 16 <= STEPS)
#define CLEAN(machine) (!CONVICTED(dossier[(machine) % MACHINES]))
#define ALL_CLEAN (CLEAN(0) && CLEAN(1) && CLEAN(2) && CLEAN(3))

/* Two steps of entries on one head hold two entries by one author, so the records do not both begin with entries. */
#define PARTS_WITH(step) (!AT_FORK || record == 1 || first != (step))
#define VOTE (256 * round + 16 * stayers + leavers)

inline note_first(step) {
    first = (AT_FORK && record == 1 -> step : first)
}

inline mark_all(signers, at) {
    for (m : 0 .. MACHINES - 1) {
        if
        :: HAS(signers, m) -> file_mark(dossier[m], at); find_fouls(dossier[m])
        :: else
        fi
    }
}

inline file_votes() {
    for (m : 0 .. MACHINES - 1) {
        if
        :: HAS(stayers, m) -> file_vote(dossier[m], round, here.rank, record)
        :: HAS(leavers, m) -> file_notice(dossier[m], NOTICE_ON(here.rank))
        :: else
        fi;
        find_fouls(dossier[m])
    }
}

inline perhaps_end(possible) {
    if
    :: possible -> here.over = true
    :: skip
    fi
}

/* Any position at all, which stands for shared steps of any number. Counterexamples start from the charter. */
inline choose_fork() {
    open_table(fork);
#if !OFF
    pick_set(fork.base);
    pick_set(fork.playing);
    if
    :: fork.unsealed = true
    :: fork.playing == fork.base
    fi;
#endif
    copy(here, fork);
    record = (WITHIN(fork.playing, fork.base) && MAJORITY(fork.playing, fork.base) -> 1 : 0)
}

active proctype records() {
    atomic { choose_fork() }
    do
    :: atomic {
        record && ALL_CLEAN ->
        if
        :: HAS_ROOM && !here.over && here.unsealed && PARTS_WITH(ENTRIES) ->
            d_step { note_first(ENTRIES); mark_all(here.playing, here.rank); after_entries(here) }
        :: HAS_ROOM && !here.over && !here.unsealed && PARTS_WITH(ENTRIES) ->
            d_step { note_first(ENTRIES); after_entries(here) }
            perhaps_end(true)
        :: HAS_ROOM && !here.over && !here.unsealed && PARTS_WITH(ENTRIES) && SIZE(here.playing) > 1 ->
            select (who : 0 .. MACHINES - 1);
            if
            :: HAS(here.playing, who) ->
                d_step { note_first(ENTRIES); mark_all(BIT(who), FAREWELL_ON(here.rank)); after_farewell(here, who) }
            :: else
            fi
        :: HAS_ROOM ->
            pick_set(stayers);
            pick_set(leavers);
            if
            :: VALID(here, stayers, leavers) -> select (round : 1 .. ROUNDS)
            :: else
            fi;
            if
            :: round > ROUND_OF(here.rank) && PARTS_WITH(VOTE) ->
                perhaps_end(stayers != here.playing);
                d_step { note_first(VOTE); file_votes(); after_vote(here, round, stayers, leavers) }
            :: else
            fi
        :: here.over ->
            pick_set(stayers);
            if
            :: FAIR(here, stayers) ->
                d_step {
                    mark_all(stayers * ON(COUNTERSIGN), here.rank);
                    assert(record == 1 || !ALL_CLEAN);
                    copy(here, fork);
                    record = 2
                }
            :: else
            fi
        fi;
        stayers = 0; leavers = 0; round = 0; who = 0
    }
    od
}
