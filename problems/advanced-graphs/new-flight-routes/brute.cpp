// Brute force: tries every set of 0, 1, 2, ... new flights.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

using Table = array<int, 6>;  // for each city, the bits of those that it has flights to
int n;

bool connects(Table reaches) {
    for (int via = 0; via < n; ++via) {
        for (int& row : reaches) {
            if (row >> via & 1) row |= reaches[via];
        }
    }
    return count(reaches.begin(), reaches.end(), (1 << n) - 1) == n;
}

// Prints the answer while it returns from a success.
bool add(const Table& flights, int first, int done, int k) {
    if (done == k) return connects(flights) && cout << k << '\n';
    for (int code = first; code < n * n; ++code) {
        Table more = flights;
        more[code / n] |= 1 << (code % n);
        if (more == flights || !add(more, code + 1, done + 1, k)) continue;
        cout << code / n + 1 << ' ' << code % n + 1 << '\n';
        return true;
    }
    return false;
}

int main() {
    int m;
    cin >> n >> m;
    toolkit::give_up_if(n > 6);
    Table flights{};
    for (int city = 0; city < n; ++city) flights[city] = 1 << city;
    for (int a, b; cin >> a >> b;) flights[a - 1] |= 1 << (b - 1);
    int k = 0;
    while (!add(flights, 0, 0, k)) ++k;
}
