/* Each of the library's calls, from several threads at once. It is C99, and C++ too. */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold.h"

#define PUZZLE "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
#define THREADS 4
#define BATCH 1000

static void expect(int is_true, const char *what) {
    if (!is_true) {
        fprintf(stderr, "expected %s\n", what);
        exit(1);
    }
}

static void expect_reply(const char *request, const char *part) {
    char *reply = ninefold_call(request);
    expect(strstr(reply, part) != NULL, part);
    ninefold_free(reply);
}

static void *work(void *unused) {
    uint8_t puzzle[81], solution[81];
    for (int cell = 0; cell < 81; cell++) puzzle[cell] = (uint8_t)(PUZZLE[cell] - '0');
    expect(ninefold_solve(puzzle, solution) == 1 && solution[2] == 4, "one solution");
    expect(ninefold_solve(NULL, solution) == NINEFOLD_ERROR_ARGUMENT, "null to be refused");
    expect(ninefold_solve((const uint8_t *)PUZZLE, solution) == NINEFOLD_ERROR_DIGIT, "text to be refused");

    uint8_t *grids = (uint8_t *)malloc(81 * BATCH), counts[BATCH];
    expect(grids != NULL, "memory");
    for (int index = 0; index < BATCH; index++) memcpy(grids + 81 * index, puzzle, 81);
    expect(ninefold_solve_batch(grids, BATCH, grids, counts) == 0, "a batch to be solved in place");
    expect(counts[BATCH - 1] == 1 && memcmp(grids + 81 * (BATCH - 1), solution, 81) == 0, "the same solution");
    free(grids);

    expect_reply("{\"call\": \"hint\", \"puzzle\": \"" PUZZLE "\"}", "r1c6 is 8");
    expect_reply("{\"call\": \"generate\", \"variant\": \"killer\", \"seed\": 1, \"solution\": true}", "\"solution\"");
    expect_reply("{\"call\": \"svg\", \"puzzle\": \".Renban~R1C1~R1C2\"}", "<svg");
    expect_reply("{\"call\": \"count\", \"puzzle\": \".Shape~9x9\", \"limit\": 1000000000000, \"timeout\": 0.1}", "timeout");
    expect_reply("{\"call\": ", "invalid");
    return unused;
}

int main(void) {
    pthread_t threads[THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    /* What iOS gives a thread. */
    pthread_attr_setstacksize(&attributes, 512 << 10);
    for (int index = 0; index < THREADS; index++) {
        expect(pthread_create(&threads[index], &attributes, work, NULL) == 0, "a thread");
    }
    for (int index = 0; index < THREADS; index++) pthread_join(threads[index], NULL);
    puts("ok");
    return 0;
}
