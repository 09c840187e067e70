// Divides the array as a line, and then joins the first and the last arc if they fit.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    vector<long long> sums{0};
    while (n--) {
        int x;
        cin >> x;
        if (sums.back() + x > k) sums.push_back(0);
        sums.back() += x;
    }
    cout << sums.size() - (sums.size() > 1 && sums.front() + sums.back() <= k) << '\n';
}
