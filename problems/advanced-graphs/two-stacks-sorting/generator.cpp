// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

void print_case(const Integers& list) {
    print_line(list.size());
    print_line(list);
}

// Pushes and pops two stacks at random, and numbers the elements as they come out. While there are
// elements to push, one step in `pop_odds` pops.
Integers sortable(Random& random, long long n, long long pop_odds) {
    Integers list(n), stacks[2];
    for (long long pushed = 0, popped = 0; popped < n;) {
        Integers& stack = stacks[random.integer(0, 1)];
        if (pushed < n && !random.one_in(pop_odds)) {
            stack.push_back(pushed++);
        } else if (!stack.empty()) {
            list[stack.back()] = ++popped;
            stack.pop_back();
        }
    }
    return list;
}

void planted(Random& random, long long n) { print_case(sortable(random, n, 2)); }
void deep(Random& random, long long n) { print_case(sortable(random, n, 3)); }

void swapped(Random& random, long long n) {
    Integers list = sortable(random, n, 3);
    const long long one = random.integer(0, n - 1);
    std::swap(list[one], list[random.integer(0, n - 1)]);
    print_case(list);
}

// The conflicts form one cycle of about n / 2 elements, whose length has the given parity. Element
// i waits between the moments 2i and 2i + 3, counted round a circle. A tiny element arrives just
// before each of them leaves, so that none can leave earlier.
template <long long parity>
void ring(Random& random, long long n) {
    const long long length = std::max(0LL, n / 2 - (n / 2 + parity) % 2);
    Integers list, place(length, -1);
    long long next = 1;
    const long long shift = random.integer(0, 1);
    for (long long moment = shift; moment < 2 * length + shift && length > 0; ++moment) {
        const long long element = (moment % 2 == 0 ? moment : moment + 4 * length - 3) / 2 % length;
        if (place[element] == -1) {
            place[element] = std::ssize(list);
            list.push_back(0);
        } else {
            list.push_back(next++);
            list[place[element]] = next++;
        }
    }
    while (next <= n) list.push_back(next++);
    print_case(list);
}

// The lower half falling, the upper half falling, and then 1: about n^2 / 4 conflicts.
void two_runs(Random&, long long n) {
    Integers list;
    const long long half = (n + 1) / 2;
    for (long long value = half; value > 1; --value) list.push_back(value);
    for (long long value = n; value > half; --value) list.push_back(value);
    list.push_back(1);
    print_case(list);
}

void any(Random& random, long long n) { print_case(random.permutation(n, 1)); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"planted", planted},
                     {"deep", deep},
                     {"swapped", swapped},
                     {"odd-ring", ring<1>},
                     {"even-ring", ring<0>},
                     {"two-runs", two_runs},
                     {"random", any}});
}
