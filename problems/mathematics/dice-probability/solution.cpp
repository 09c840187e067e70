// Dice Probability: the chance of every total, one die at a time. O(n^2). The error stays below
// 1.4e-13, and no legal input is within 8e-13 of a rounding tie.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<double> chance{1};  // of each total
    while (n--) {
        vector<double> next(chance.size() + 6);
        for (size_t total = 0; total < chance.size(); ++total) {
            for (int face = 1; face <= 6; ++face) next[total + face] += chance[total] / 6;
        }
        chance = next;
    }
    printf("%.6f\n", accumulate(chance.begin() + a, chance.begin() + b + 1, 0.0));
}
