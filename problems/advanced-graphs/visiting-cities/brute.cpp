// Brute force: closes each city in turn, and sees whether the journey gets dearer. O(n^2 m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 200 || m > 500);
    vector<array<int, 3>> flights(m);
    for (auto& [a, b, c] : flights) cin >> a >> b >> c;
    const auto price_without = [&](int closed) {
        vector<long long> price(n + 1, LLONG_MAX / 2);
        if (closed != 1) price[1] = 0;
        for (int round = 1; round < n; ++round) {
            for (const auto& [a, b, c] : flights) {
                if (b != closed) price[b] = min(price[b], price[a] + c);
            }
        }
        return price[n];
    };
    const long long best = price_without(0);
    vector<int> certain;
    for (int city = 1; city <= n; ++city) {
        if (price_without(city) > best) certain.push_back(city);
    }
    cout << certain.size() << '\n';
    for (const int city : certain) cout << city << ' ';
    cout << '\n';
}
