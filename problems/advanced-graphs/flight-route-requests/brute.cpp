// Brute force: tries every set of 0, 1, 2, ... flights.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
bitset<36> wanted;  // bit 6a + b stands for the journey from a to b

bool can_finish(bitset<36> journeys, int first, int flights) {
    if (flights == 0) return (wanted & ~journeys).none();
    for (int code = first; code < n * n; ++code) {
        const int from = code / n, to = code % n;
        if (from == to) continue;
        bitset<36> more = journeys;
        const bitset<36> onwards = journeys >> (6 * to) & bitset<36>(63);
        for (int city = 0; city < n; ++city) {
            if (journeys[6 * city + from]) more |= onwards << (6 * city);
        }
        if (can_finish(more, code + 1, flights - 1)) return true;
    }
    return false;
}

int main() {
    int m;
    cin >> n >> m;
    toolkit::give_up_if(n > 6);
    for (int a, b; cin >> a >> b;) wanted[6 * (a - 1) + b - 1] = true;
    bitset<36> staying;
    for (int city = 0; city < n; ++city) staying[6 * city + city] = true;
    int flights = 0;
    while (!can_finish(staying, 0, flights)) ++flights;
    cout << flights << '\n';
}
