// Brute force: writes down the journey until a planet repeats, after which it is periodic. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * q > 1'000'000);
    vector<int> t(n + 1);
    for (int x = 1; x <= n; ++x) cin >> t[x];
    while (q--) {
        int x, k;
        cin >> x >> k;
        vector<int> journey, seen_at(n + 1, -1);
        for (; seen_at[x] == -1; x = t[x]) {
            seen_at[x] = journey.size();
            journey.push_back(x);
        }
        const int tail = seen_at[x], period = journey.size() - tail;
        cout << journey[k < tail ? k : tail + (k - tail) % period] << '\n';
    }
}
