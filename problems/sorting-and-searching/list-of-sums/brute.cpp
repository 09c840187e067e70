// Brute force: tries every non-decreasing list, for as long as its sums are among the given ones.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

size_t n;
vector<int> chosen, unused(201);

void extend(int lowest) {
    if (chosen.size() == n) {
        for (const int element : chosen) cout << element << ' ';
        cout << '\n';
        exit(0);
    }
    for (int next = lowest; next <= 100; ++next) {
        bool fits = true;
        for (const int earlier : chosen) fits &= --unused[earlier + next] >= 0;
        chosen.push_back(next);
        if (fits) extend(next);
        chosen.pop_back();
        for (const int earlier : chosen) ++unused[earlier + next];
    }
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 7);
    for (int sum; cin >> sum; ++unused[sum]) toolkit::give_up_if(sum > 100);
    extend(1);
}
