// As the solution, but finds a salary's index in a hash table. Quadratic when the salaries collide.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> salary(n);
    for (int& p : salary) cin >> p;
    vector<int> sorted = salary;
    vector<tuple<char, int, int>> operations(q);
    for (auto& [type, a, b] : operations) {
        cin >> type >> a >> b;
        if (type == '!') sorted.push_back(b);
    }
    sort(sorted.begin(), sorted.end());
    sorted.erase(unique(sorted.begin(), sorted.end()), sorted.end());
    const auto below = [&](int value) -> int {
        return lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    };
    rt::Fenwick<int> employees(sorted.size());
    vector<int> index(n);  // of each employee's salary in sorted
    unordered_map<int, int> table;
    for (int i = 0; i < ssize(sorted); ++i) table[sorted[i]] = i;
    const auto assign = [&](int k, int value) {
        index[k] = table[value];
        employees.add(index[k], 1);
    };
    for (int k = 0; k < n; ++k) assign(k, salary[k]);
    for (const auto& [type, a, b] : operations) {
        if (type == '!') {
            employees.add(index[a - 1], -1);
            assign(a - 1, b);
        } else {
            cout << employees.sum(below(a), below(b + 1)) << '\n';
        }
    }
}
