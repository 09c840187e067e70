// Spins until its own alarm, 20 s on.
#include <unistd.h>

int main() {
    alarm(20);
    for (volatile unsigned turns = 0;;) turns = turns + 1;
}
