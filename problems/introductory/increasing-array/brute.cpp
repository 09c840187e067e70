// Brute force: while some element is below its left neighbour, makes a single move on it.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 100);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int moves = 0;
    for (auto low = x.begin(); (low = is_sorted_until(x.begin(), x.end())) != x.end(); ++*low) {
        toolkit::give_up_if(++moves > 100'000);
    }
    cout << moves << '\n';
}
