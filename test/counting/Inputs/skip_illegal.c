/* Steps over the instructions that this CPU lacks. */
#define _GNU_SOURCE
#include <Zydis/Zydis.h>
#include <signal.h>
#include <stdlib.h>

static void skip(int number, siginfo_t *info, void *context) {
  ZydisDisassembledInstruction instruction;
  if (!ZYAN_SUCCESS(ZydisDisassembleIntel(ZYDIS_MACHINE_MODE_LONG_64, 0, info->si_addr,
                                          ZYDIS_MAX_INSTRUCTION_LENGTH, &instruction)))
    _Exit(number);
  ((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP] += instruction.info.length;
}

__attribute__((constructor)) static void install(void) {
  sigaction(SIGILL, &(struct sigaction){.sa_sigaction = skip, .sa_flags = SA_SIGINFO}, NULL);
}
