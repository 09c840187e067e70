// Counts the outcomes in 64 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<unsigned long long> ways{1};
    const double outcomes = pow(6, n);
    while (n--) {
        vector<unsigned long long> next(ways.size() + 6);
        for (size_t total = 0; total < ways.size(); ++total) {
            for (int face = 1; face <= 6; ++face) next[total + face] += ways[total];
        }
        ways = next;
    }
    printf("%.6f\n", accumulate(ways.begin() + a, ways.begin() + b + 1, 0.0) / outcomes);
}
