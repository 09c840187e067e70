// Brute force: weighs the stacks for all weights in which each gap is either 1 or 1000.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 14);
    vector<int> side_of(n);
    for (int step = 0; step < n; ++step) {
        int coin;
        cin >> coin;
        cin >> side_of[coin - 1];
        bool left = true, right = true;
        for (int gaps = 0; gaps < 1 << n; ++gaps) {
            array<int, 3> total{};
            for (int i = 0, weight = 0; i < n; ++i) {
                weight += gaps >> i & 1 ? 1000 : 1;
                total[side_of[i]] += weight;
            }
            left = left && total[1] > total[2];
            right = right && total[1] < total[2];
        }
        cout << (left ? '>' : right ? '<' : '?') << '\n';
    }
}
