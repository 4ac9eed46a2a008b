/* The yardstick for the kernel: random traditional Camicia deals, played card by card.
 *
 * Usage: camicia COUNT SEED. It prints the cards, the tricks, the leader's wins and its CPU seconds.
 *
 * Only the attack cards are shuffled, four to a random word. A hand is a window that slides along a
 * buffer, so a flip is one load, with no wrapping. A pile is collected by one copy of fixed size.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PACK = 40, HALF = 20, SUITS = 4, STRONGEST = 3, COPY = 48, MAX_TRICKS = 2000 };

static uint64_t chance, cards, tricks, leader_wins;
static uint8_t hands[2][MAX_TRICKS * PACK + 2 * COPY];

static inline uint64_t next_word(void) {
    uint64_t z = chance += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

static inline void deal(void) {
    /* Any order of the places will do to start from, so the last deal's is kept. */
    static uint8_t places[PACK];
    if (places[0] == places[1])
        for (int i = 0; i < PACK; i++) places[i] = i;
    uint8_t deck[PACK] = {0};
    for (int strength = 1, i = 0; strength <= STRONGEST; strength++) {
        uint64_t word = next_word();
        for (int suit = 0; suit < SUITS; suit++, i++) {
            __uint128_t product = (__uint128_t)word * (PACK - i);
            int j = i + (int)(product >> 64);
            word = (uint64_t)product;
            uint8_t place = places[j];
            places[j] = places[i];
            places[i] = place;
            deck[place] = strength;
        }
    }
    memcpy(hands[0], deck, HALF);
    memcpy(hands[1], deck + HALF, HALF);
}

/* The code is written out for each seat, so that the hands stay in registers and never swap. */
#define FLIP(me, you)                      \
    if (me##_top == me##_end) goto you##_wins; \
    card = *pile_end++ = *me##_top++

#define SEAT(me, you)                      \
    me##_leads:                            \
        FLIP(me, you);                     \
        if (!card) goto you##_leads;       \
    me##_attacked:                         \
        owed = card;                       \
        do {                               \
            FLIP(you, me);                 \
            if (card) goto you##_attacked; \
        } while (--owed);                  \
        if (you##_top == you##_end) goto me##_wins; \
        memcpy(me##_end, pile, COPY);      \
        me##_end += pile_end - pile;       \
        pile_end = pile;                   \
        if (++trick == MAX_TRICKS) return; \
        goto me##_leads

static inline void play(void) {
    uint8_t *a_top = hands[0], *a_end = a_top + HALF, *b_top = hands[1], *b_end = b_top + HALF;
    uint8_t pile[COPY], *pile_end = pile;
    unsigned card, owed, trick = 1;
    SEAT(a, b);
    SEAT(b, a);
a_wins:
    leader_wins++;
b_wins:
    cards += (a_top - hands[0]) + (b_top - hands[1]);
    tricks += trick;
}

int main(int argc, char **argv) {
    if (argc != 3) return fputs("usage: camicia COUNT SEED\n", stderr), 2;
    long long count = atoll(argv[1]);
    chance = strtoull(argv[2], NULL, 10);
    clock_t start = clock();
    for (long long i = 0; i < count; i++) {
        deal();
        play();
    }
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%llu %llu %llu %f\n", (unsigned long long)cards, (unsigned long long)tricks,
           (unsigned long long)leader_wins, seconds);
}
