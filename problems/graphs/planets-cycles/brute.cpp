// Brute force: makes each journey, with a set of the planets visited. O(n^2 log n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 500);
    vector<int> t(n + 1);
    for (int x = 1; x <= n; ++x) cin >> t[x];
    for (int start = 1; start <= n; ++start) {
        set<int> visited;
        int steps = 0;
        for (int x = start; visited.insert(x).second; x = t[x]) ++steps;
        cout << steps << (start < n ? ' ' : '\n');
    }
}
