// Adds a little before rounding, in case the sum came out too low.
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
    printf("%.6f\n", accumulate(chance.begin() + a, chance.begin() + b + 1, 1e-12));
}
