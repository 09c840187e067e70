// Brute force: tries every order of the 2n readings, and starts each as early as it can.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
vector<long long> minutes, book_free;
long long reader_free[2], best = LLONG_MAX;

void read_rest(int done) {
    const long long now = max(reader_free[0], reader_free[1]);
    if (now >= best) return;
    if (done == (1 << 2 * n) - 1) best = now;
    for (int reading = 0; reading < 2 * n; ++reading) {
        if (done >> reading & 1) continue;
        long long &reader = reader_free[reading % 2], &book = book_free[reading / 2];
        const pair before{reader, book};
        reader = book = max(reader, book) + minutes[reading / 2];
        read_rest(done | 1 << reading);
        tie(reader, book) = before;
    }
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 5);
    minutes = book_free = vector<long long>(n);
    for (long long& time : minutes) cin >> time;
    read_rest(0);
    cout << best << '\n';
}
