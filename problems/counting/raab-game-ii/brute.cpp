// Brute force: plays every order of one player against every order of the other.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int games[7][7][7];  // by n and the two scores

void play(int n, int left_first, int left_second, int a, int b) {
    if (left_first == 0) ++games[n][a][b];
    for (int x = 0; x < n; ++x) {
        if (!(left_first >> x & 1)) continue;
        for (int y = 0; y < n; ++y) {
            if (left_second >> y & 1)
                play(n, left_first ^ 1 << x, left_second ^ 1 << y, a + (x > y), b + (x < y));
        }
    }
}

int main() {
    int t;
    cin >> t;
    set<int> played;
    while (t--) {
        int n, a, b;
        cin >> n >> a >> b;
        toolkit::give_up_if(n > 6);
        if (played.insert(n).second) play(n, (1 << n) - 1, (1 << n) - 1, 0, 0);
        cout << games[n][a][b] << '\n';
    }
}
