// Brute force: counts the values that have no earlier copy. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int different = 0;
    for (auto at = x.begin(); at != x.end(); ++at) different += find(x.begin(), at, *at) == at;
    cout << different << '\n';
}
