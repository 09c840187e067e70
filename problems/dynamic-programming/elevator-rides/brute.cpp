// Brute force: puts each person into every ride that has room, or into a new one.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, x;
vector<int> w;
array<long long, 20> loads;

int fewest(int person, int rides) {
    if (person == n) return rides;
    int best = n;
    for (int ride = 0; ride <= rides; ++ride) {
        loads[ride] += w[person];
        if (loads[ride] <= x) best = min(best, fewest(person + 1, max(rides, ride + 1)));
        loads[ride] -= w[person];
    }
    return best;
}

int main() {
    cin >> n >> x;
    toolkit::give_up_if(n > 11);
    w.resize(n);
    for (int& weight : w) cin >> weight;
    cout << fewest(0, 0) << '\n';
}
