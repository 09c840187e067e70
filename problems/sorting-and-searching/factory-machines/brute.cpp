// Brute force: gives each product to the machine that would finish it first. O(n t).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, t;
    cin >> n >> t;
    toolkit::give_up_if(1LL * n * t > 1'000'000);
    vector<int> seconds(n);
    for (int& value : seconds) cin >> value;
    vector<long long> finish(seconds.begin(), seconds.end());
    long long now = 0;
    while (t--) {
        const auto machine = min_element(finish.begin(), finish.end()) - finish.begin();
        now = finish[machine];
        finish[machine] += seconds[machine];
    }
    cout << now << '\n';
}
