// Makes each ride as heavy as the people who are still waiting allow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x, rides = 0;
    cin >> n >> x;
    vector<long long> weight{0};
    for (int w; cin >> w;) {
        for (size_t s = 0, known = weight.size(); s < known; ++s) weight.push_back(weight[s] + w);
    }
    for (int waiting = (1 << n) - 1; waiting > 0; ++rides) {
        int fullest = 0;
        for (int ride = waiting; ride > 0; ride = (ride - 1) & waiting) {
            if (weight[fullest] < weight[ride] && weight[ride] <= x) fullest = ride;
        }
        waiting ^= fullest;
    }
    cout << rides << '\n';
}
