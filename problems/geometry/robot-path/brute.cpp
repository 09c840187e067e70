// Brute force: drives one unit at a time, and remembers every point.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int drive() {
    int n, x = 0, y = 0, driven = 0;
    cin >> n;
    set<pair<int, int>> painted{{0, 0}};
    for (char last = ' ', d; n--; last = d) {
        int length;
        cin >> d >> length;
        if (string("UDU LRL").find({last, d}) != string::npos && last != ' ') return driven;
        while (length--) {
            x += (d == 'R') - (d == 'L');
            y += (d == 'U') - (d == 'D');
            toolkit::give_up_if(++driven > 30'000);
            if (!painted.emplace(x, y).second) return driven;
        }
    }
    return driven;
}

int main() { cout << drive() << '\n'; }
