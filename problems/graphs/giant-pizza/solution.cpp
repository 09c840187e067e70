// Giant Pizza: 2-SAT by the strong components of the implication graph. O(n + m).
#include <bits/stdc++.h>
using namespace std;

constexpr int kLiterals = 200'000;  // 2x leaves topping x + 1 out, and 2x + 1 puts it on
vector<int> implied[kLiterals], finished;
bool seen[kLiterals];
int component[kLiterals], components;

int read_literal() {
    char sign;
    int topping;
    cin >> sign >> topping;
    return 2 * (topping - 1) + (sign == '+');
}

void search(int literal) {
    if (seen[literal]) return;
    seen[literal] = true;
    for (const int next : implied[literal]) search(next);
    finished.push_back(literal);
}

// The edges into a literal mirror the edges out of its opposite.
void claim(int literal) {
    if (component[literal] != 0) return;
    component[literal] = components;
    for (const int next : implied[literal ^ 1]) claim(next ^ 1);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (n--) {
        const int a = read_literal(), b = read_literal();
        implied[a ^ 1].push_back(b);
        implied[b ^ 1].push_back(a);
    }
    for (int literal = 0; literal < 2 * m; ++literal) search(literal);
    reverse(finished.begin(), finished.end());
    for (const int literal : finished) {
        components += component[literal] == 0;
        claim(literal);
    }
    string signs;
    for (int x = 0; x < m; ++x) {
        if (component[2 * x] == component[2 * x + 1]) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        signs += component[2 * x] < component[2 * x + 1] ? "+ " : "- ";
    }
    signs.back() = '\n';
    cout << signs;
}
