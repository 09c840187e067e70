// Brute force: lists the sums of all the subsets.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 14);
    vector<int> coins(n);
    for (int& value : coins) cin >> value;
    set<long long> sums{0};
    for (const int coin : coins) {
        for (const long long sum : vector<long long>(sums.begin(), sums.end()))
            sums.insert(sum + coin);
    }
    long long missing = 1;
    while (sums.count(missing)) ++missing;
    cout << missing << '\n';
}
