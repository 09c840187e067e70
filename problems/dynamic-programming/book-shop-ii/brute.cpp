// Brute force: tries every number of copies of every book.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> h, s, k;
int calls = 0;

int most(size_t book, int money) {
    toolkit::give_up_if(++calls > 5'000'000);
    if (book == h.size()) return 0;
    int best = 0;
    for (int copies = 0; copies <= k[book] && copies * h[book] <= money; ++copies)
        best = max(best, copies * s[book] + most(book + 1, money - copies * h[book]));
    return best;
}

int main() {
    int n, x;
    cin >> n >> x;
    for (auto* line : {&h, &s, &k}) {
        line->resize(n);
        for (int& value : *line) cin >> value;
    }
    cout << most(0, x) << '\n';
}
