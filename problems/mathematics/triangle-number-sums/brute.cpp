// Brute force: the fewest terms for every sum, trying each last term. It assumes no theorem.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long t, n;
    cin >> t;
    vector<int> fewest{0};
    while (cin >> n) {
        toolkit::give_up_if(n > 20'000);
        for (int sum = fewest.size(); sum <= n; ++sum) {
            int best = sum;
            for (int k = 1, term = 1; term <= sum; term += ++k)
                best = min(best, fewest[sum - term] + 1);
            fewest.push_back(best);
        }
        cout << fewest[n] << '\n';
    }
}
