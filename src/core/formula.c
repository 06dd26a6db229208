/* The grammar of formulas, by recursive descent. From the loosest binding to the tightest:

       c ? a : b    a if c else b
       or
       and
       not
       <  <=  >  >=  ==  !=      a < b < c means a < b and b < c
       +  -
       *  /  //  %               and factors side by side
       -a  +a  !a
       ^                         from the right, and its exponent may have a sign

   What people read in two ways, such as 1/2x, is refused. */
#include "core/formula_tokens.h"

#include "base/memory.h"
#include "base/number.h"

#include <string.h>

typedef struct {
    const Token *next;
    Draft draft;
    int depth;
    bool in_bars; /* directly inside |...|, where a bar after a value closes */
    bool whole, failed;
    Error *error;
} Parser;

static Term conditional(Parser *parser);
static Term signed_power(Parser *parser);

/* Only the first error counts. After it the parser sees nothing but the end, and so unwinds. */
PRINTF_LIKE(3) static Term refuse(Parser *parser, const Token *at, const char *format, ...)
{
    if (!parser->failed) {
        Text cause = {.words = parser->error->words};
        va_list arguments;
        va_start(arguments, format);
        text_add_list(&cause, format, arguments);
        va_end(arguments);
        error_set(parser->error, "%s", text_string(&cause));
        blame_column(parser->error, at->column);
        text_free(&cause);
    }
    parser->failed = true;
    while (parser->next->kind != TOKEN_END)
        parser->next++;
    return term_constant(NAN);
}

static const Token *accept(Parser *parser, TokenKind kind)
{
    return parser->next->kind == kind ? parser->next++ : NULL;
}

static bool is_decimal_comma(const Token *token)
{
    return token->kind == TOKEN_COMMA && token->tight && token[-1].kind == TOKEN_NUMBER &&
           token[1].tight && token[1].kind == TOKEN_NUMBER;
}

/* For a token that follows a complete value and cannot continue it. */
static Term refuse_stray(Parser *parser, const Token *token)
{
    if (is_decimal_comma(token))
        return refuse(parser, token,
                      TR("a comma in a number: write 0.5 for 0,5 and 1000 for 1,000"));
    if (token->kind == TOKEN_NUMBER)
        return refuse(parser, token,
                      TR("an operator such as * or ^ is missing before this number"));
    if (token->kind == TOKEN_CLOSE)
        return refuse(parser, token, TR("this '%s' has no opening bracket to match"),
                      token->spelling);
    return refuse(parser, token, TR("'%s' cannot stand here"), token->spelling);
}

/* Goes inside a bracket or bar, and returns what `leave` must restore. */
static bool enter(Parser *parser, const Token *open)
{
    if (++parser->depth > FORMULA_DEPTH_MAX)
        refuse(parser, open, TR("brackets may be at most %d deep"), FORMULA_DEPTH_MAX);
    bool outer = parser->in_bars;
    parser->in_bars = open->kind == TOKEN_BAR;
    return outer;
}

static void leave(Parser *parser, const Token *open, bool outer)
{
    const Token *close = parser->next;
    if (close->kind == TOKEN_END)
        refuse(parser, open, TR("this bracket '%s' is never closed"), open->spelling);
    else if (close->spelling && *close->spelling == strchr("()[]{}||", *open->spelling)[1])
        parser->next++;
    else
        refuse_stray(parser, close);
    parser->depth--;
    parser->in_bars = outer;
}

static Term bracketed(Parser *parser, const Token *open)
{
    bool outer = enter(parser, open);
    Term inside = conditional(parser);
    leave(parser, open, outer);
    return open->kind == TOKEN_BAR ? draft_unary(&parser->draft, OP_ABS, inside) : inside;
}

static Term refuse_arguments(Parser *parser, const Token *function)
{
    if (function->arguments == ARGUMENTS_ANY)
        return refuse(parser, function, TR("%s takes two values or more"), function->spelling);
    if (function->arguments == 1)
        return refuse(parser, function, TR("%s takes one value"), function->spelling);
    return refuse(parser, function, TR("%s takes %d values"), function->spelling,
                  function->arguments);
}

static Term arguments_of(Parser *parser, const Token *function, const Token *open)
{
    Draft *draft = &parser->draft;
    bool outer = enter(parser, open), any = function->arguments == ARGUMENTS_ANY;
    bool has_base = strcmp(function->spelling, "log") == 0;
    Term values[OPERANDS_MAX] = {conditional(parser)};
    int count = 1;
    for (const Token *comma, *decimal = NULL; (comma = accept(parser, TOKEN_COMMA)); count++) {
        decimal = is_decimal_comma(comma) ? comma : decimal;
        if (any)
            values[0] = draft_binary(draft, function->operation, values[0], conditional(parser));
        else if (count < function->arguments + has_base)
            values[count] = conditional(parser);
        else
            return decimal ? refuse_stray(parser, decimal) : refuse_arguments(parser, function);
    }
    leave(parser, open, outer);
    if (count < (any ? 2 : function->arguments))
        return refuse_arguments(parser, function);
    if (has_base && count == 2)
        return draft_binary(draft, OP_DIVIDE, draft_unary(draft, OP_LOG, values[0]),
                            draft_unary(draft, OP_LOG, values[1]));
    return any ? values[0] : draft_add(draft, function->operation, values, count);
}

/* sin²(x) is the square of sin(x); sin⁻¹(x) is not its reciprocal, so only those from 1 pass. */
static Term call(Parser *parser, const Token *function)
{
    const Token *raised = accept(parser, TOKEN_POWER), *open;
    Term exponent = term_constant(1);
    if (raised) {
        const Token *number = accept(parser, TOKEN_NUMBER);
        if (number)
            exponent = term_constant(number->value);
        else if ((open = accept(parser, TOKEN_OPEN)))
            exponent = bracketed(parser, open);
        if (parser->next == raised + 1 || exponent.store != IN_CONSTANTS || exponent.constant < 1)
            return refuse(parser, raised,
                          TR("put this power after the brackets, or name the inverse, as in asin"));
    }
    Term value;
    if ((open = accept(parser, TOKEN_OPEN)))
        value = arguments_of(parser, function, open);
    else if (!parser->in_bars && function->arguments == 1 && (open = accept(parser, TOKEN_BAR)))
        value = draft_unary(&parser->draft, function->operation, bracketed(parser, open));
    else
        return refuse(parser, function, TR("%s needs brackets, as in %s(x)"), function->spelling,
                      function->spelling);
    return draft_binary(&parser->draft, OP_POWER, value, exponent);
}

static bool is_name(const Token *token)
{
    return token->kind == TOKEN_INPUT || token->kind == TOKEN_CONSTANT ||
           token->kind == TOKEN_FUNCTION;
}

/* Whether the value just read runs on into a name, as the 2 of e^2x does. */
static bool runs_on(const Parser *parser)
{
    return parser->next->tight && is_name(parser->next) && parser->next[-1].kind != TOKEN_CLOSE;
}

static Term root(Parser *parser)
{
    const Token *open = accept(parser, TOKEN_OPEN);
    Term inside = open ? bracketed(parser, open) : signed_power(parser);
    if (runs_on(parser))
        return refuse(parser, parser->next, TR("is it sqrt(2)x or sqrt(2x)? Add brackets to say"));
    return draft_unary(&parser->draft, OP_SQRT, inside);
}

static Term primary(Parser *parser)
{
    const Token *token = parser->next;
    if (token->kind == TOKEN_END)
        return refuse(parser, token, TR("the formula ends where a value should follow"));
    parser->next++;
    switch (token->kind) {
    case TOKEN_NUMBER:
    case TOKEN_CONSTANT: return term_constant(token->value);
    case TOKEN_INPUT:
        parser->whole |= token->whole;
        return (Term){.store = IN_INPUTS, .index = token->input};
    case TOKEN_OPEN:
    case TOKEN_BAR: return bracketed(parser, token);
    case TOKEN_IF:
    case TOKEN_FUNCTION: return call(parser, token);
    case TOKEN_ROOT: return root(parser);
    default: return refuse(parser, token, TR("a value is missing before '%s'"), token->spelling);
    }
}

static Term as_condition(Term term)
{
    term.is_condition = true;
    return term;
}

/* x^2y is x²y to everyone, but e^2x is as often meant for e^(2x). */
static Term signed_power(Parser *parser)
{
    const Token *sign = accept(parser, TOKEN_SUM);
    if (sign && sign->operation == OP_ADD)
        return signed_power(parser);
    if (sign)
        return draft_unary(&parser->draft, OP_NEGATE, signed_power(parser));
    if (accept(parser, TOKEN_BANG))
        return as_condition(draft_unary(&parser->draft, OP_NOT, signed_power(parser)));
    Term base = primary(parser);
    if (!accept(parser, TOKEN_POWER))
        return base;
    Term exponent = signed_power(parser);
    if (base.store == IN_CONSTANTS && runs_on(parser) && parser->next->kind != TOKEN_FUNCTION)
        return refuse(parser, parser->next, TR("is it (e^2)x or e^(2x)? Add brackets to say"));
    return draft_binary(&parser->draft, OP_POWER, base, exponent);
}

/* How many of the bars ahead mean "or": C's ||, or NumPy's | in (x < 0) | (x > 1). */
static int bars_of_or(const Parser *parser, Term left)
{
    const Token *bar = parser->next;
    if (bar->kind != TOKEN_BAR || parser->in_bars)
        return 0;
    if (bar[1].kind == TOKEN_BAR && bar[1].tight)
        return 2;
    return left.is_condition && (bar[1].kind == TOKEN_OPEN || bar[1].kind == TOKEN_BANG);
}

static bool factor_follows(const Parser *parser, Term left)
{
    const Token *token = parser->next;
    if (token->kind == TOKEN_BAR)
        return !parser->in_bars && !bars_of_or(parser, left);
    return is_name(token) || token->kind == TOKEN_OPEN || token->kind == TOKEN_ROOT;
}

static Term product(Parser *parser)
{
    Term left = signed_power(parser);
    for (Operation operation = OP_MULTIPLY;;) {
        const Token *sign = accept(parser, TOKEN_PRODUCT);
        if (sign)
            operation = sign->operation;
        else if (!factor_follows(parser, left))
            return left;
        else if (operation != OP_MULTIPLY)
            return refuse(parser, parser->next, TR("is it (1/2)x or 1/(2x)? Add brackets to say"));
        left = draft_binary(&parser->draft, operation, left, signed_power(parser));
    }
}

static Term sum(Parser *parser)
{
    Term left = product(parser);
    for (const Token *sign; (sign = accept(parser, TOKEN_SUM));)
        left = draft_binary(&parser->draft, sign->operation, left, product(parser));
    return left;
}

static Term comparison(Parser *parser)
{
    if (accept(parser, TOKEN_NOT))
        return as_condition(draft_unary(&parser->draft, OP_NOT, comparison(parser)));
    Term left = sum(parser), all = left;
    const Token *sign;
    for (bool first = true; (sign = accept(parser, TOKEN_COMPARISON)); first = false) {
        Term right = sum(parser), link = draft_binary(&parser->draft, sign->operation, left, right);
        all = as_condition(first ? link : draft_binary(&parser->draft, OP_AND, all, link));
        left = right;
    }
    return all;
}

static Term conjunction(Parser *parser)
{
    Term left = comparison(parser);
    while (accept(parser, TOKEN_AND))
        left = as_condition(draft_binary(&parser->draft, OP_AND, left, comparison(parser)));
    return left;
}

/* Any bar still ahead outside |...| is an "or", since product would have taken it otherwise. */
static Term disjunction(Parser *parser)
{
    Term left = conjunction(parser);
    for (int bars; (bars = bars_of_or(parser, as_condition(left))) || accept(parser, TOKEN_OR);) {
        parser->next += bars;
        left = as_condition(draft_binary(&parser->draft, OP_OR, left, conjunction(parser)));
    }
    return left;
}

static Term conditional(Parser *parser)
{
    Term first = disjunction(parser);
    const Token *mark = parser->next;
    bool python = accept(parser, TOKEN_IF);
    if (!python && !accept(parser, TOKEN_QUESTION))
        return first;
    Term second = python ? disjunction(parser) : conditional(parser);
    if (!accept(parser, python ? TOKEN_ELSE : TOKEN_COLON))
        return is_decimal_comma(parser->next) ? refuse_stray(parser, parser->next)
                                              : refuse(parser, mark, TR("this '%s' lacks its '%s'"),
                                                       mark->spelling, python ? "else" : ":");
    Term parts[] = {python ? second : first, python ? first : second, conditional(parser)};
    return draft_add(&parser->draft, OP_CHOOSE, parts, COUNT(parts));
}

Formula *formula_compile(const char *text, FormulaKind kind, Error *error)
{
    if (strnlen(text, FORMULA_LENGTH_MAX + 1) > FORMULA_LENGTH_MAX) {
        error_set(error, TR("a formula may be at most %d bytes long"), FORMULA_LENGTH_MAX);
        return NULL;
    }
    Token *tokens = tokens_read(text, kind, error);
    if (!tokens)
        return NULL;
    Parser parser = {.next = tokens, .error = error};
    if (tokens->kind == TOKEN_END)
        refuse(&parser, tokens, TR("the formula is empty"));
    Term result = conditional(&parser);
    if (parser.next->kind != TOKEN_END)
        refuse_stray(&parser, parser.next);
    Formula *formula = parser.failed ? NULL : draft_finish(&parser.draft, result);
    if (formula)
        formula->whole = parser.whole;
    draft_free(&parser.draft);
    free(tokens);
    return formula;
}

bool formula_constant(const char *text, double *value, Error *error)
{
    if (number_parse(text, value, &(Error){0})) /* as the default bounds are, at every start */
        return true;
    Formula *formula = formula_compile(text, OF_NOTHING, error);
    if (!formula)
        return false;
    double lanes[LANE_GROUP];
    formula_run(formula, NULL, lanes, LANE_GROUP);
    formula_free(formula);
    *value = lanes[0];
    return isfinite(*value) || fail(error, TR("'%.40s' has no finite value"), text);
}
