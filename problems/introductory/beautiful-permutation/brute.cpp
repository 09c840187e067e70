// Brute force: tries every permutation.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 10);
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    do {
        bool beautiful = true;
        for (int i = 1; i < n; ++i) beautiful = beautiful && abs(order[i] - order[i - 1]) != 1;
        if (!beautiful) continue;
        for (const int number : order) cout << number << ' ';
        cout << '\n';
        return 0;
    } while (next_permutation(order.begin(), order.end()));
    cout << "NO SOLUTION\n";
}
