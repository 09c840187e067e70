// Brute force: for every set of children, seats its first child alone or with each other one.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 16);
    vector<int> weights(n);
    for (int& value : weights) cin >> value;
    vector<int> fewest(1 << n);
    for (int group = 1; group < 1 << n; ++group) {
        const int first = __builtin_ctz(group), rest = group ^ (1 << first);
        fewest[group] = fewest[rest] + 1;
        for (int other = 0; other < n; ++other) {
            if (!(rest >> other & 1) || weights[first] + weights[other] > x) continue;
            fewest[group] = min(fewest[group], fewest[rest ^ (1 << other)] + 1);
        }
    }
    cout << fewest.back() << '\n';
}
